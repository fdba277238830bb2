import { DAY_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const PASSWORD = 'monsoon-chai-42';

const detailsOf = (username) => ({
  name: 'Asha Rao',
  username,
  email: `${username}@example.com`,
  password: PASSWORD,
});
const register = (details) => api.visitor().post('/api/register', details);
const logIn = (username, password = PASSWORD) => api.visitor().post('/api/login', { username, password });
const statusWith = async (cookie) => (await createCaller(api.url, cookie).get('/api/user')).status;

async function registered(username) {
  const caller = api.visitor();
  await ok(caller.post('/api/register', detailsOf(username)));
  return caller;
}

test('a visitor registers and is signed in, with a cookie that scripts cannot read', async () => {
  const visitor = api.visitor();
  expect((await visitor.get('/api/user')).status).toBe(401);

  const details = {
    ...detailsOf('Asha'),
    phone: '098765-43210',
    id: 999,
    photo_url: 'https://other.example/a.png',
  };
  const { status, body, headers } = await visitor.post('/api/register', details);
  expect(status).toBe(201);
  expect(body).toMatchObject({
    username: 'Asha',
    email: 'asha@example.com',
    phone: '+919876543210',
    role: 'customer',
    photo_url: null,
  });
  expect(body.id).not.toBe(999);
  expect(JSON.stringify(body)).not.toMatch(/password|argon/);
  expect(headers.getSetCookie()).toEqual([expect.stringMatching(/samesite=lax; httponly/)]);
  expect(await ok(visitor.get('/api/user'))).toEqual(body);
});

test('a copy of the database gives away neither a password nor a session', async () => {
  const { cookie } = await registered('bela');
  expect((await api.db('users').where('username', 'bela').first()).password_hash).toMatch(
    /^\$argon2id\$v=19\$m=19456,t=2,/,
  );
  for (const sid of await api.db('sessions').pluck('sid'))
    expect(await statusWith(`nikhaar_session=${sid}`)).toBe(401);
  expect(await statusWith(cookie)).toBe(200);
});

test.each([
  ['username', 'ab', 'Username must be at least 3 characters'],
  ['username', '  a  ', 'Username must be at least 3 characters'],
  ['username', 'someone@else.example', 'A username can contain @ only if it is your own email address'],
  ['password', 'x7#kq', 'Password must be at least 6 characters'],
  ['password', 'Password', 'That password is too common. Please choose another'],
  ['password', '123456', 'That password is too common. Please choose another'],
  ['password', 'India@123', 'That password is too common. Please choose another'],
  ['password', 'ｐａｓｓｗｏｒｄ', 'That password is too common. Please choose another'],
  ['name', 'A', 'Name must be at least 2 characters'],
  ['name', { first: 'Asha' }, 'Name must be text'],
  ['email', 'asha.example.com', 'Invalid email address'],
  ['phone', '12345', 'Enter a valid phone number, like 98765 43210 or 022 2345 6789'],
  ['role', 'admin', 'Role must be one of: customer, salon_owner'],
])('registering with the %s %j is refused, and stores nothing', async (field, value, message) => {
  const { status, body } = await register({ ...detailsOf('refused'), [field]: value });
  const { phrases: _, ...refusal } = body;
  expect([status, refusal]).toEqual([400, { code: 'invalid', message, errors: { [field]: message } }]);
  expect(await api.db('users').where('email', 'refused@example.com')).toEqual([]);
});

test('a username or an address cannot be taken twice, in any case', async () => {
  await registered('chitra');
  expect(await register({ ...detailsOf('other'), username: 'CHITRA ' })).toMatchObject({
    status: 409,
    body: { errors: { username: 'Username already exists' } },
  });
  expect(await register({ ...detailsOf('other'), email: 'Chitra@Example.com' })).toMatchObject({
    status: 409,
    body: { errors: { email: expect.any(String) } },
  });
});

test('of two people who register one username at once, one gets it', async () => {
  const answers = await Promise.all(
    ['one', 'two'].map((each) => register({ ...detailsOf(each), username: 'divya' })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test('usernames that differ only in a Devanagari vowel sign, or an emoji, are different people', async () => {
  for (const [index, username] of ['कमल', 'कमला', 'कुमल', 'esha💅', 'esha💇'].entries()) {
    await ok(register({ ...detailsOf(`person${index}`), username }));
    expect((await ok(logIn(username))).email).toBe(`person${index}@example.com`);
  }
});

test('a user logs in by username or address, in any case', async () => {
  await ok(register({ ...detailsOf('farah'), role: 'salon_owner' }));
  for (const name of ['farah', ' FARAH', 'Farah@example.com'])
    expect((await ok(logIn(name))).role).toBe('salon_owner');
});

test('a wrong password, an unknown user and an account with no password get the same answer', async () => {
  await registered('gauri');
  const { user } = await api.signIn('customer');
  for (const answer of [
    await logIn('gauri', PASSWORD.toUpperCase()),
    await logIn('nobody'),
    await logIn(user.username),
  ]) {
    expect(answer).toMatchObject({ status: 401, body: { message: 'Invalid username or password' } });
  }
});

test('logging in gives a new session id, and the one from before is worth nothing', async () => {
  const caller = await registered('hema');
  const before = caller.cookie;
  await ok(caller.post('/api/login', { username: 'hema', password: PASSWORD }));
  expect([await statusWith(before), await statusWith(caller.cookie)]).toEqual([401, 200]);
});

test('logging out ends that session on the server, and no other', async () => {
  const phone = await registered('indu');
  const laptop = api.visitor();
  await ok(laptop.post('/api/login', { username: 'indu', password: PASSWORD }));
  const { cookie } = phone;

  await ok(phone.post('/api/logout'));
  await ok(phone.post('/api/logout'));
  expect([await statusWith(cookie), await statusWith(laptop.cookie)]).toEqual([401, 200]);
});

test('a session lasts 30 days', async () => {
  const { cookie } = await registered('jaya');
  api.now += 30 * DAY_MS - 1;
  expect(await statusWith(cookie)).toBe(200);
  api.now += 1;
  expect(await statusWith(cookie)).toBe(401);
});

test('a user changes their name or phone, and nothing else', async () => {
  const customer = await api.signIn('customer', { name: 'Asha Rao' });
  const change = (fields) => ok(customer.put('/api/user', fields));
  const withPhone = await change({ phone: '९८७६५ ४३२१०', role: 'admin', username: 'root' });
  expect(withPhone).toMatchObject({
    name: 'Asha Rao',
    phone: '+919876543210',
    role: 'customer',
    username: customer.user.username,
  });
  expect(await change({})).toEqual(withPhone);
  expect(await change({ name: 'आशा राव' })).toMatchObject({ name: 'आशा राव', phone: '+919876543210' });
  expect((await change({ phone: '' })).phone).toBeNull();
});

test('posting an address to the Google call signs nobody in', async () => {
  const { user } = await api.signIn('customer');
  const visitor = api.visitor();
  expect((await visitor.post('/api/auth/google', { email: user.email, firebaseUid: 'x' })).body.message).toBe(
    'Google authentication is not available. Please try again later.',
  );
  expect((await visitor.get('/api/user')).status).toBe(401);
});
