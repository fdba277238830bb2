import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createCaller } from '../../testing/caller';
import { serveApi } from '../../testing/serve';
import { onLoopback } from '../../testing/servers/on-loopback';
import { useTestApi } from '../../testing/test-api';
import { connect } from '../db/connect';

const api = useTestApi({ PUBLIC_URL: 'https://salons.example' });
const JSON_TYPE = { 'Content-Type': 'application/json' };

async function postRaw(body, headers = JSON_TYPE) {
  const response = await fetch(`${api.url}/api/register`, { method: 'POST', headers, body });
  return { status: response.status, body: await response.json() };
}

test('a monitor sees that the API is alive and ready', async () => {
  for (const path of ['/healthz', '/readyz']) expect((await api.visitor().get(path)).status).toBe(200);
});

test.each([
  ['cut-off JSON', '{"name": "As'],
  ['a list', '[]'],
  ['null', 'null'],
  ['a bare number', '12'],
  ['a form', 'name=Asha', { 'Content-Type': 'application/x-www-form-urlencoded' }],
  ['text that claims to be compressed', '{}', { ...JSON_TYPE, 'Content-Encoding': 'gzip' }],
  ['in an unknown encoding', '{}', { ...JSON_TYPE, 'Content-Encoding': 'zip' }],
])('a body that is %s is refused as invalid', async (_, body, headers) => {
  expect(await postRaw(body, headers)).toMatchObject({
    status: 400,
    body: { code: 'invalid', errors: { body: expect.any(String) } },
  });
});

test('an empty body is answered with the fields that it lacks', async () => {
  const { status, body } = await postRaw(undefined, {});
  expect([status, Object.keys(body.errors)]).toEqual([400, ['name', 'email', 'username', 'password']]);
});

test('an oversized body is refused as too large', async () => {
  const answer = await postRaw(JSON.stringify({ name: 'x'.repeat(200_000) }));
  expect(answer).toMatchObject({ status: 413, body: { code: 'too_large' } });
});

test.each([
  '/api',
  '/api/nothing',
  '/api/%',
  '/api/salons/%E0%A4',
  '/api/salons/%00',
  '/api/salons/abc',
  '/api/salons/-1',
  '/api/salons/1.5/services',
  '/api/salons/99999999999999999999',
  '/api/salons/4040',
])('%s is not found, in JSON', async (path) => {
  expect(await api.visitor().get(path)).toMatchObject({ status: 404, body: { code: 'not_found' } });
});

test('a malformed escape in a query is searched for as text', async () => {
  expect(await api.visitor().get('/api/salons?search=%E0%A4%&city=%')).toMatchObject({
    status: 200,
    body: [],
  });
});

test.each(['https://other.example', 'https://salons.example.other.example', 'http://127.0.0.1:1', 'null'])(
  'a page at %s cannot make a change in a user’s name',
  async (Origin) => {
    const customer = await api.signIn('customer', { name: 'Asha Rao' });
    const answer = await customer.put('/api/user', { name: 'Somebody Else' }, { Origin });
    expect(answer).toMatchObject({ status: 403, body: { code: 'foreign_origin' } });
    expect((await customer.get('/api/user')).body.name).toBe('Asha Rao');
  },
);

test("the site's own pages can make changes, directly or through its public address", async () => {
  const customer = await api.signIn('customer');
  for (const Origin of [api.url, 'https://salons.example']) {
    expect((await customer.put('/api/user', { name: 'Asha Rao' }, { Origin })).status).toBe(200);
  }
});

test('no answer is kept by a cache', async () => {
  const customer = await api.signIn('customer');
  expect((await customer.get('/api/user')).headers.get('Cache-Control')).toBe('no-store');
});

/** An API whose database was never prepared. */
async function visitorOfUnprepared(settings) {
  const served = await serveApi({ ...settings, LOG_LEVEL: 'silent' }, () => api.now, connect);
  onTestFinished(served.close);
  return createCaller(served.url);
}

test('while the database is away, callers are told to try again and the process is alive but not ready', async () => {
  const database = createServer((socket) => socket.end());
  onTestFinished(() => database.close());
  const host = await onLoopback(database);
  const visitor = await visitorOfUnprepared({
    DATABASE_URL: `mysql://${host}/nikhaar`,
  });

  expect(await visitor.get('/api/salons')).toMatchObject({ status: 503, body: { code: 'database_away' } });
  expect((await visitor.get('/readyz')).status).toBe(503);
  expect((await visitor.get('/healthz')).status).toBe(200);
});

test('an unexpected failure tells the caller nothing about the server', async () => {
  const visitor = await visitorOfUnprepared({ DATA_DIR: `${api.env.DATA_DIR}/no-tables` });
  const { status, body } = await visitor.get('/api/salons');
  expect(status).toBe(500);
  expect(body).toEqual({ code: 'internal', message: 'Something went wrong on our side. Please try again.' });
});
