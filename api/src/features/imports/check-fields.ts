import type { FieldErrors } from '@nikhaar/contract';
import * as z from 'zod/mini';
import type { Outcome } from './import-kind';

/** A cell's text as a message quotes it. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

export function lostLetters(name: unknown): FieldErrors {
  if (typeof name !== 'string' || !/\?{3}|\uFFFD/.test(name)) return {};
  return {
    name: `The name ${quoted(name)} lost its letters when the file was saved. Save it as .xlsx or CSV UTF-8`,
  };
}

/**
 * Holds a line to the rules of the form that adds one record. `found` has the problems met in reading the
 * line, which say more than the form's own.
 */
export function checkFields<Fields>(
  schema: z.ZodMiniType<Fields>,
  input: Record<string, unknown>,
  found: FieldErrors,
): Outcome<Fields> {
  const { data, error } = z.safeParse(schema, input);
  const problems = { ...lostLetters(input.name), ...found };
  for (const issue of error?.issues ?? []) problems[String(issue.path[0])] ??= issue.message;
  return data && Object.keys(problems).length === 0 ? { fields: data } : { problems };
}
