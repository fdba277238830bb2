import type * as z from 'zod/mini';
import type { CallFields } from '../records/release-registry';

type Schema = z.core.JSONSchema.BaseSchema;

interface Message {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  parameters: { name: string; in: string }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

function fieldsOf(schema: unknown, at: string): string[] {
  if (typeof schema !== 'object' || !schema) return [];
  const { properties = {}, items, additionalProperties, anyOf = [], oneOf = [] } = schema as Schema;
  return [
    ...Object.entries(properties).flatMap(([name, field]) => [
      `${at}.${name}`,
      ...fieldsOf(field, `${at}.${name}`),
    ]),
    ...[items, additionalProperties, ...anyOf, ...oneOf].flatMap((part) => fieldsOf(part, at)),
  ];
}

function messageFields({ content = {} }: Message = {}, at: string): string[] {
  return Object.values(content).flatMap(({ schema }) => fieldsOf(schema, at));
}

/** Each call of an OpenAPI document, with the fields that it takes and gives. */
export function callFieldsIn(document: unknown): CallFields {
  const { paths } = document as { paths: Record<string, Record<string, Operation>> };
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters, requestBody, responses }]) => {
      const fields = [
        ...parameters.flatMap((parameter) => (parameter.in === 'query' ? `query.${parameter.name}` : [])),
        ...messageFields(requestBody, 'body'),
        ...Object.values(responses).flatMap((response) => messageFields(response, 'answer')),
      ];
      return [`${method.toUpperCase()} ${path}`, [...new Set(fields)]];
    }),
  );
  return Object.fromEntries(calls);
}
