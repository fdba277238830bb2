import { expect, test } from 'vitest';
import { OutboxRow } from '../../../platform/outbox/outbox-row';
import { ok } from '../../../testing/caller';
import { MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const password = 'jasmine-thursday';

async function tokensSentTo(recipient, kind) {
  const messages = await OutboxRow.query(api.db).where({ recipient, kind }).orderBy('id');
  return messages.map(({ payload }) => payload.button.path.split('token=')[1]);
}
const forgot = (email) => api.visitor().post('/api/password-reset', { email });
const reset = (token, chosen = password) =>
  api.visitor().put('/api/password-reset', { token, password: chosen });
const verify = (person, token) => person.put('/api/user/verification', { token });
const isVerified = async (person) => (await ok(person.get('/api/user/account'))).email_verified;

async function resetTokenOf({ user }) {
  await ok(forgot(user.email));
  return (await tokensSentTo(user.email, 'password_reset')).at(-1);
}

async function register(username) {
  const person = api.visitor();
  await ok(
    person.post('/api/register', { username, password, name: 'Tara', email: `${username}@example.com` }),
  );
  return person;
}

test('a reset link works once, and ends the sessions and the other links', async () => {
  const person = await api.signIn('customer');
  const [earlier, token] = [await resetTokenOf(person), await resetTokenOf(person)];
  expect(JSON.stringify(await api.db('user_tokens'))).not.toContain(token);
  expect((await reset(token, 'password')).body.errors).toHaveProperty('password');

  const answers = await Promise.all([reset(token), reset(token), reset(token)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 400, 400]);
  expect((await reset(earlier)).body.code).toBe('dead_link');
  expect((await person.get('/api/user')).status).toBe(401);
  await ok(person.post('/api/login', { username: person.user.email, password }));
  expect(await isVerified(person)).toBe(true);
});

test('a reset link expires after an hour', async () => {
  const token = await resetTokenOf(await api.signIn('customer'));
  api.setTime(MONDAY, '10:00');
  expect((await reset(token)).body.code).toBe('dead_link');
});

test('unknown, suspended and flooded addresses get the same answer, and three mails an hour at most', async () => {
  const { email } = (await api.signIn('customer')).user;
  const suspended = (await api.signIn('customer', { suspended_at: 1 })).user.email;
  const answers = await Promise.all(['nobody@example.com', suspended, ...Array(5).fill(email)].map(forgot));
  expect(answers.map(({ status }) => status)).toEqual(Array(7).fill(204));
  expect(await tokensSentTo(suspended, 'password_reset')).toEqual([]);
  expect(await tokensSentTo(email, 'password_reset')).toHaveLength(3);
  api.setTime(MONDAY, '10:00');
  await forgot(email);
  expect(await tokensSentTo(email, 'password_reset')).toHaveLength(4);
});

test.each([
  [null, null],
  [1, 'kept-subject'],
])('a reset of an address verified at %s leaves the Google subject %s', async (email_verified_at, left) => {
  const person = await api.signIn('customer', { email_verified_at, google_subject: left ?? 'a-stranger' });
  await ok(reset(await resetTokenOf(person)));
  expect((await person.user.$query(api.db)).google_subject).toBe(left);
});

test('the link sent at registration verifies only its own account, and resets no password', async () => {
  const person = await register('tara');
  const [token] = await tokensSentTo('tara@example.com', 'verify_email');
  expect((await reset(token)).status).toBe(400);
  expect((await verify(await api.signIn('customer'), token)).status).toBe(400);
  expect(await isVerified(person)).toBe(false);
  await ok(verify(person, token));
  await ok(verify(person, token));
  expect(await isVerified(person)).toBe(true);
});

test('a link is good only for the address that it went to, and for two days', async () => {
  const person = await register('ira');
  await ok(person.put('/api/user', { email: 'ira.new@example.com', current_password: password }));
  const [old] = await tokensSentTo('ira@example.com', 'verify_email');
  const [fresh] = await tokensSentTo('ira.new@example.com', 'verify_email');
  expect((await verify(person, old)).status).toBe(400);

  await ok(person.post('/api/user/verification'));
  expect((await person.post('/api/user/verification')).status).toBe(429);
  api.setTime(WEDNESDAY, '09:00');
  expect((await verify(person, fresh)).status).toBe(400);
  api.setTime(WEDNESDAY, '08:59');
  await ok(verify(person, fresh));
});

test('a user chooses each channel apart from the other', async () => {
  const person = await api.signIn('customer');
  await ok(person.put('/api/user/channels', { wants_sms: false }));
  expect(await ok(person.get('/api/user/account'))).toMatchObject({ wants_email: true, wants_sms: false });
  await ok(person.put('/api/user/channels', { wants_email: false }));
  await ok(person.put('/api/user/channels', {}));
  expect(await ok(person.get('/api/user/account'))).toMatchObject({ wants_email: false, wants_sms: false });
});
