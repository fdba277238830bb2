import { defineCall } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { openApiDocument } from '../api/contract/src/openapi';
import { breaksSince } from './breaks';
import { currentSurface, releasedSurface } from './surface';

test('nothing that a released remote relies on is gone or narrowed', () => {
  expect(breaksSince(releasedSurface(), currentSurface())).toEqual([]);
});

test('the snapshot holds every call and shared export (`npm run snapshot` records new ones)', () => {
  const [released, current] = [releasedSurface(), currentSurface()];
  const differs = (path) =>
    JSON.stringify(released.openapi.paths[path]) !== JSON.stringify(current.openapi.paths[path]);
  expect(Object.keys(current.openapi.paths).filter(differs)).toEqual([]);
  expect(released.exports).toEqual(current.exports);
});

const fields = { name: z.string().check(z.maxLength(40)), kind: z.enum(['hair', 'spa']) };
const answer = { id: z.int(), items: z.array(z.object({ price: z.int() })) };
const body = (changed) => ({ body: z.object({ ...fields, ...changed }) });
const output = (changed) => ({ output: z.object({ ...answer, ...changed }) });
const base = {
  method: 'POST',
  path: '/api/things',
  summary: 'A call',
  access: ['customer', 'admin'],
  query: z.object({ city: z.optional(z.string()) }),
  ...body(),
  ...output(),
};

function surfaceOf(changed, names = ['toast']) {
  return { openapi: openApiDocument([defineCall({ ...base, ...changed })]), exports: { singleton: names } };
}

test.each([
  [{ path: '/api/others' }, 'is gone'],
  [{ access: ['admin'] }, 'is closed to customer'],
  [{ creates: true }, 'no longer answers 200'],
  [{ query: undefined }, 'input.query.city is gone'],
  [{ query: z.object({ city: z.string() }) }, 'input.query.city is newly required'],
  [{ body: z.object({ name: fields.name }) }, 'input.body.kind is gone'],
  [body({ note: z.string() }), 'input.body.note is newly required'],
  [body({ name: z.string().check(z.maxLength(20)) }), 'input.body.name has a stricter maxLength'],
  [body({ name: z.int() }), 'input.body.name no longer accepts string'],
  [body({ kind: z.enum(['hair']) }), 'input.body.kind no longer accepts spa'],
  [output({ items: z.array(z.object({})) }), 'answer.items[].price is gone'],
  [output({ id: z.optional(z.int()) }), 'answer.id may now be missing'],
  [output({ id: z.nullable(z.int()) }), 'answer.id may now be null'],
  [output({ id: z.string() }), 'answer.id may now be string'],
])('a breaking change is named (%#)', (changed, problem) => {
  expect(breaksSince(surfaceOf(), surfaceOf(changed))).toEqual([`POST /api/things: ${problem}`]);
});

test.each([
  { access: 'public' },
  body({ note: z.optional(z.string()) }),
  body({ name: z.nullish(z.string()), kind: z.enum(['hair', 'spa', 'nails']) }),
  output({ total: z.int() }),
])('an addition or a looser input is no break (%#)', (changed) => {
  expect(breaksSince(surfaceOf(), surfaceOf(changed))).toEqual([]);
});

test('an export may come, and may not go', () => {
  expect(breaksSince(surfaceOf(), surfaceOf({}, ['toast', 'useToasts']))).toEqual([]);
  expect(breaksSince(surfaceOf(), surfaceOf({}, ['useToasts']))).toEqual(['singleton: toast is gone']);
});
