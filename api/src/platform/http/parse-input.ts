import { ApiError, type Call, type FieldErrors, fieldPhraseOf } from '@nikhaar/contract';
import type { Context } from 'koa';
import * as z from 'zod/mini';
import { readJson, readUpload } from './read-body';
import { notFound } from './refusals';

const MOST_FIELD_ERRORS = 20;

function parse(schema: z.ZodMiniType, value: unknown): unknown {
  const { data, error } = z.safeParse(schema, value, {
    error: (issue) => (issue.input === undefined ? 'Required' : 'Invalid input'),
  });
  if (!error) return data;

  const errors: FieldErrors = {};
  for (const issue of error.issues.slice(0, MOST_FIELD_ERRORS))
    errors[issue.path.join('.') || 'body'] ??= issue.message;
  const messages = Object.values(errors);
  const phrases = messages.map((message) => [message, fieldPhraseOf(message)]).filter(([, phrase]) => phrase);
  const extra = phrases.length > 0 ? { phrases: Object.fromEntries(phrases) } : undefined;
  throw new ApiError(400, { code: 'invalid', message: messages[0] ?? 'Invalid input', errors }, extra);
}

function parseParams(schema: z.ZodMiniType, params: unknown): unknown {
  try {
    return parse(schema, params);
  } catch (error) {
    // No record has a malformed id.
    throw error instanceof ApiError && error.errors?.id ? notFound('Record') : error;
  }
}

/** A form sends its empty fields too; they mean the same as absent ones. */
function withoutBlanks(values: object): object {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => String(value).trim() !== ''));
}

async function parseContent({ body, upload }: Call, ctx: Context): Promise<object> {
  if (!upload) return { body: body && parse(body, await readJson(ctx)) };
  const { file, options } = await readUpload(ctx, upload);
  return { file, body: body && parse(body, options) };
}

export async function parseInput(call: Call, ctx: Context): Promise<object> {
  return {
    params: call.params && parseParams(call.params, ctx.params),
    query: call.query && parse(call.query, withoutBlanks(ctx.query)),
    headers: call.headers && parse(call.headers, withoutBlanks(ctx.headers)),
    ...(await parseContent(call, ctx)),
  };
}
