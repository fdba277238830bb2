import { inputBreaks, outputBreaks, type Schema } from './schema-breaks';

interface Message {
  content?: Record<string, { schema?: Schema }>;
  headers?: Record<string, unknown>;
}

interface Operation {
  security: { session: string[] }[];
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

/** All that a released remote may rely on. */
export interface Surface {
  openapi: { paths: Record<string, Record<string, Operation>> };
  /** The names that each shared module exports. */
  exports: Record<string, string[]>;
}

function accessBreaks(before: Operation, now: Operation): string[] {
  const allowed = now.security[0]?.session;
  if (!allowed) return [];
  const refused = (before.security[0]?.session ?? ['visitors']).filter((role) => !allowed.includes(role));
  return refused.map((role) => `is closed to ${role}`);
}

/** The parameters and the body, as the fields of one object. */
function inputOf({ parameters, requestBody }: Operation): Schema {
  const bodies = Object.entries(requestBody?.content ?? {}).map(([type, { schema = {} }]) => ({
    key: type.endsWith('json') ? 'body' : 'form',
    required: Boolean(schema.required),
    schema,
  }));
  const parts = [...parameters.map((each) => ({ ...each, key: `${each.in}.${each.name}` })), ...bodies];
  return {
    type: 'object',
    properties: Object.fromEntries(parts.map(({ key, schema }) => [key, schema])),
    required: parts.filter(({ required }) => required).map(({ key }) => key),
  };
}

function answerBreaks(before: Operation, now: Operation): string[] {
  return Object.entries(before.responses).flatMap(([status, { content = {}, headers = {} }]) => {
    const answer = now.responses[status];
    if (!answer) return `no longer answers ${status}`;
    return [
      ...Object.keys(headers).flatMap((name) => (answer.headers?.[name] ? [] : `no longer sets ${name}`)),
      ...Object.entries(content).flatMap(([type, { schema }]) =>
        answer.content?.[type]
          ? outputBreaks(schema, answer.content[type].schema, 'answer')
          : `no longer answers with ${type}`,
      ),
    ];
  });
}

function callBreaks(before: Operation, now: Operation | undefined): string[] {
  if (!now) return ['is gone'];
  return [
    ...accessBreaks(before, now),
    ...inputBreaks(inputOf(before), inputOf(now), 'input'),
    ...answerBreaks(before, now),
  ];
}

/** Each change since `released` that could break a remote built then, as a sentence. */
export function breaksSince(released: Surface, current: Surface): string[] {
  const calls = Object.entries(released.openapi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) =>
      callBreaks(before, current.openapi.paths[path]?.[method]).map(
        (problem) => `${method.toUpperCase()} ${path}: ${problem}`,
      ),
    ),
  );
  const exports = Object.entries(released.exports).flatMap(([module, names]) =>
    names.flatMap((name) => (current.exports[module]?.includes(name) ? [] : `${module}: ${name} is gone`)),
  );
  return [...calls, ...exports];
}
