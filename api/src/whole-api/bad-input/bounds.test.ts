import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { ROUTES } from '../../routes';
import { fieldsOf, inputSchemaOf } from '../../testing/input-fields';

/** Anchored, and with nothing that repeats without end. */
const isShort = (pattern = '') =>
  /^\^.*\$$/.test(pattern) && !/[*+]|,\}/.test(pattern.replace(/\\.|\[.*?\]/g, ''));

function isBounded(schema) {
  if (schema.enum || 'const' in schema) return true;
  switch (schema.type) {
    case 'boolean':
      return true;
    case 'string':
      return schema.maxLength > 0 || isShort(schema.pattern);
    case 'array':
      return schema.maxItems > 0;
    case 'integer':
    case 'number':
      return schema.minimum >= -(2 ** 31) && schema.maximum < 2 ** 31;
    case 'object':
      return !schema.additionalProperties || Boolean(schema.propertyNames?.enum);
    default:
      return false;
  }
}

const unboundedIn = (call) =>
  fieldsOf(inputSchemaOf(call))
    .filter(({ schema }) => !isBounded(schema))
    .map(({ path }) => `${call.method} ${call.path} ${path.join('.')}`);

test('every text, list and number that a call takes has a stated limit', () => {
  expect(ROUTES.flatMap(({ call }) => unboundedIn(call))).toEqual([]);
});

test.each([
  ['text', z.string()],
  ['a pattern that repeats', z.string().check(z.regex(/^\d+$/))],
  ['a list', z.array(z.boolean())],
  ['a number', z.int()],
  ['a record', z.record(z.string(), z.boolean())],
  ['anything', z.unknown()],
  ['one side of a union', z.union([z.boolean(), z.string()])],
])('%s with no limit would be found', (_, field) => {
  const body = z.object({ outer: z.optional(z.object({ field })) });
  expect(unboundedIn({ method: 'POST', path: '/x', body })).toEqual(['POST /x body.outer.field']);
});
