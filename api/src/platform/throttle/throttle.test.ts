import { once } from 'node:events';
import { MINUTE_MS } from '@nikhaar/contract';
import Koa from 'koa';
import { pino } from 'pino';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../app';
import { tidy } from '../../features/closing/tidy';
import { hashPassword } from '../../features/identity/password/passwords';
import { createCaller, ok } from '../../testing/caller';
import { grantPremium, sellCard } from '../../testing/gift-cards';
import { openDesk } from '../../testing/open-desk';
import { serveApi } from '../../testing/serve';
import { startApiProcesses } from '../../testing/servers/api-process';
import { startOpenIdProvider } from '../../testing/servers/openid-provider';
import { useTestApi } from '../../testing/test-api';
import { readConfig } from '../config/config';
import { idOf, spend } from './throttle';

const PASSWORD = 'marigold-tuesday';
const password_hash = await hashPassword(PASSWORD);
const api = useTestApi({ RATE_LIMITS: 'on' });
const services = { log: pino({ level: 'error' }), clock: () => api.now };
let proxiedUrl: string;

// The same API as behind a proxy, so that a request can say which address it came from.
beforeAll(async () => {
  const provider = await startOpenIdProvider();
  const config = readConfig({ ...api.env, ...provider.settings });
  const server = new Koa({ proxy: true })
    .use(createApi({ ...api, ...services, config }))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  proxiedUrl = `http://127.0.0.1:${server.address().port}`;
  return async () => {
    server.close().closeAllConnections();
    await provider.stop();
  };
});
beforeEach(async () => {
  await api.db('throttles').delete();
});

const addressOf = (host) => `203.0.113.${host}`;
const sendFrom = (host, method, path, body) =>
  createCaller(proxiedUrl).send(method, path, body, { 'X-Forwarded-For': addressOf(host) });
const logIn = (host, username, password = 'a-wrong-one') =>
  sendFrom(host, 'POST', '/api/login', { username, password });
const account = async () => (await api.signIn('customer', { password_hash })).user;

/** The statuses of so many requests, sent at once, in ascending order. */
async function statuses(count, request) {
  const answers = await Promise.all(Array.from({ length: count }, (_, index) => request(index)));
  return answers.map(({ status }) => status).sort();
}
const refusedAfter = (count, status, refused = 1) => [
  ...Array(count).fill(status),
  ...Array(refused).fill(429),
];

test('eight wrong passwords stop logins to that name from that address for a quarter of an hour', async () => {
  const { username } = await account();
  expect(await statuses(9, () => logIn(1, username))).toEqual(refusedAfter(8, 401));

  api.now += 5 * MINUTE_MS;
  const refused = await logIn(1, ` ${username.toUpperCase()}`, PASSWORD);
  expect(refused.body).toMatchObject({
    code: 'too_often',
    message: 'Too many attempts. Please try again in 10 minutes.',
  });
  expect(refused.headers.get('Retry-After')).toBe('600');
  expect((await logIn(2, username, PASSWORD)).status).toBe(200);
  expect((await logIn(1, (await account()).username, PASSWORD)).status).toBe(200);

  api.now += 10 * MINUTE_MS;
  expect((await logIn(1, username, PASSWORD)).status).toBe(200);
  expect(await statuses(9, () => logIn(1, username))).toEqual(refusedAfter(8, 401));
});

test('right passwords are not counted', async () => {
  const { username } = await account();
  for (let time = 0; time < 10; time++) expect((await logIn(1, username, PASSWORD)).status).toBe(200);
});

test('twelve right logins at once all get in, even with one try left', async () => {
  const { username } = await account();
  expect(await statuses(12, () => logIn(1, username, PASSWORD))).toEqual(Array(12).fill(200));
  await statuses(7, () => logIn(1, username));
  expect(await statuses(3, () => logIn(1, username, PASSWORD))).toEqual([200, 200, 200]);
  expect(await statuses(3, () => logIn(1, username))).toEqual(refusedAfter(1, 401, 2));
});

test('guesses whose process died stay counted, and are not waited for', async () => {
  const { username } = await account();
  const id = idOf({ key: ['wrongLogin', addressOf(1), username] });
  await api
    .db('throttles')
    .insert({ id, tries: 8, expires_at: api.now + MINUTE_MS, unsettled: 8, settled_by: api.now });
  expect((await logIn(1, username, PASSWORD)).headers.get('Retry-After')).toBe('60');
});

test('a name with no account is answered like one that has one', async () => {
  async function answersFor(username) {
    const answers = [];
    for (let time = 0; time < 9; time++) answers.push(await logIn(1, username));
    return answers.map(({ status, body, headers }) => [status, body, headers.get('Retry-After')]);
  }
  expect(await answersFor('nobody')).toEqual(await answersFor((await account()).username));
});

test('one stranger who keeps trying for an hour does not lock the owner out', async () => {
  const { username } = await account();
  for (const wait of [0, 15, 15, 15]) {
    api.now += wait * MINUTE_MS;
    await statuses(20, () => logIn(1, username));
  }
  expect((await logIn(2, username, PASSWORD)).status).toBe(200);
});

test('guesses from many addresses stop at fifty, and the owner gets in from a familiar one or by a reset', async () => {
  const { username, email } = await account();
  await ok(logIn(100, username, PASSWORD));
  expect(await statuses(53, (host) => logIn(host, username))).toEqual(refusedAfter(50, 401, 3));
  expect((await logIn(100, username, PASSWORD)).status).toBe(200);
  expect((await logIn(101, username, PASSWORD)).status).toBe(429);

  await ok(sendFrom(101, 'POST', '/api/password-reset', { email }));
  const { payload } = await api.db('outbox').where({ recipient: email }).first();
  const [, token] = /token=(\w+)/.exec(payload);
  await ok(sendFrom(101, 'PUT', '/api/password-reset', { token, password: 'jasmine-thursday' }));
  expect((await logIn(101, username, 'jasmine-thursday')).status).toBe(200);
});

test('two processes share one count', async () => {
  const { urls, stop } = await startApiProcesses(2, api.env, api.now);
  const guess = (index) =>
    createCaller(urls[index % 2]).post('/api/login', { username: 'nobody', password: PASSWORD });
  onTestFinished(stop);
  expect(await statuses(30, guess)).toEqual(refusedAfter(8, 401, 22));

  const { username } = await account();
  const enter = (index) => createCaller(urls[index % 2]).post('/api/login', { username, password: PASSWORD });
  expect(await statuses(12, enter)).toEqual(Array(12).fill(200));
});

const newcomer = (n) => ({
  username: `new${n}`,
  email: `new${n}@example.com`,
  name: 'New Comer',
  password: PASSWORD,
});
const letter = (n) => ({
  name: 'Tara',
  email: `tara${n}@example.com`,
  topic: 'other',
  message: 'A question for you',
});

// biome-ignore format: one row a line
test.each([
  ['register', 1000, 201, 'POST', '/api/register', newcomer],
  ['google', 1000, 200, 'POST', '/api/auth/google', () => ({})],
  ['contact', 100, 201, 'POST', '/api/contact-messages', letter],
  ['reset', 200, 204, 'POST', '/api/password-reset', (n) => ({ email: `who${n}@example.com` })],
  ['wrongLink', 200, 400, 'PUT', '/api/password-reset', () => ({ token: 'guess', password: PASSWORD })],
  ['wrongLogin', 1000, 401, 'POST', '/api/login', (n) => ({ username: `who${n}`, password: PASSWORD })],
])('one address gets so many of %s an hour: %i', async (action, most, status, method, path, bodyOf) => {
  const id = idOf({ key: [action, addressOf(1)] });
  await api.db('throttles').insert({ id, tries: most - 1, expires_at: api.now + MINUTE_MS });

  expect(await statuses(2, (n) => sendFrom(1, method, path, bodyOf(n)))).toEqual([status, 429]);
  expect((await sendFrom(2, method, path, bodyOf(2))).status).toBe(status);
});

test('reset links are asked for five times an hour, whether or not the address has an account', async () => {
  for (const email of [(await account()).email, 'nobody@example.com']) {
    expect(await statuses(6, () => sendFrom(1, 'POST', '/api/password-reset', { email }))).toEqual(
      refusedAfter(5, 204),
    );
  }
});

test('the calls that check the current password share one count, which leaves login alone', async () => {
  const customer = await api.signIn('customer', { password_hash });
  const current_password = 'a-wrong-one';
  const calls = [
    () => customer.put('/api/user/password', { current_password, password: 'jasmine-thursday' }),
    () => customer.put('/api/user', { current_password, email: 'other@example.com' }),
    () => customer.post('/api/user/close', { current_password }),
  ];
  expect(await statuses(9, (index) => calls[index % 3]())).toEqual(refusedAfter(8, 400));
  expect((await customer.put('/api/user', { name: 'Another Name' })).status).toBe(200);
  expect((await logIn(1, customer.user.username, PASSWORD)).status).toBe(200);
});

test('ten unknown codes stop a customer, and a desk, which can still take other payments', async () => {
  const salon = await openDesk(api);
  await grantPremium(api, salon);
  const { code } = await sellCard(salon, 1000);
  const customer = await api.signIn('customer');
  const tryCode = (index) =>
    index % 2
      ? customer.post('/api/user/gift-cards', { code: 'AAAA-AAAA' })
      : customer.put('/api/user/referrer', { code: 'AAAA' });
  expect(await statuses(11, tryCode)).toEqual(refusedAfter(10, 404));
  expect((await customer.post('/api/user/gift-cards', { code })).status).toBe(429);
  await ok((await api.signIn('customer')).post('/api/user/gift-cards', { code }));

  const visit = await ok(salon.walkIn('11:00'));
  const checkOut = (body) =>
    salon.owner.post(`/api/appointments/${visit.id}/checkout`, body, { 'Idempotency-Key': 'once' });
  expect(await statuses(11, () => checkOut({ gift_card_code: 'AAAA-AAAA', gift_card_amount: 500 }))).toEqual(
    refusedAfter(10, 404),
  );
  await ok(checkOut({ payments: [{ method: 'cash', amount: 500 }] }));
});

test('the worker clears counts whose time is over', async () => {
  await logIn(1, 'nobody');
  const left = async (minutes) => {
    api.now += minutes * MINUTE_MS;
    await tidy({ ...api, ...services });
    return (await api.db('throttles')).length;
  };
  expect([await left(1), await left(15), await left(45)]).toEqual([3, 2, 0]);
});

test('RATE_LIMITS=off counts nothing', async () => {
  const { url, close } = await serveApi({ ...api.env, RATE_LIMITS: 'off' }, () => api.now);
  const guess = () => createCaller(url).post('/api/login', { username: 'nobody', password: PASSWORD });
  expect(await statuses(10, guess).finally(close)).toEqual(Array(10).fill(401));
  expect(await api.db('throttles')).toEqual([]);
});

test('tries that have all read the same count still cannot pass the limit together', async () => {
  const scope = { db: api.db, config: api.config, now: api.now };
  const quota = { key: ['together'], most: 3, minutes: 1 };
  const outcomes = await Promise.allSettled(Array.from({ length: 10 }, () => spend(scope, [quota])));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
});
