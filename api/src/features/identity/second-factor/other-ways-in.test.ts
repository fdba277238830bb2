// Google has its own tests, in logging-in.test.ts.
import { expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { PASSWORD } from '../../../testing/registered';
import { enrol, withSecondFactor } from '../../../testing/second-factor';
import { useTestApi } from '../../../testing/test-api';
import { issueToken } from '../links/mailed-links';

const api = useTestApi();
const NEEDS_CODE = { status: 401, body: { code: 'code_required' } };

async function mailedToken({ user }, kind) {
  const { payload } = await api.db('outbox').where({ user_id: user.id, kind }).first();
  return /token=(\w+)/.exec(payload)[1];
}

test('a registration that is sent again with its key signs in only until there is a second factor', async () => {
  const account = { name: 'Asha Rao', username: 'asha', email: 'asha@example.com', password: PASSWORD };
  const register = (browser) => browser.post('/api/register', account, { 'Idempotency-Key': 'first' });
  const [first, retry, late] = [api.visitor(), api.visitor(), api.visitor()];
  await ok(register(first));
  await ok(register(retry));
  await enrol(api, retry);

  expect(await register(late)).toMatchObject(NEEDS_CODE);
  expect(late.cookie).toBe('');
});

test.each([
  ['a verified', {}],
  ['an unverified', { email_verified_at: null }],
])('a password reset at %s address signs nobody in, and leaves the second factor on', async (_, details) => {
  const person = await withSecondFactor(api, 'customer', details);
  const browser = api.visitor();
  const password = 'jasmine-thursday';
  await ok(browser.post('/api/password-reset', { email: person.user.email }));
  const token = await mailedToken(person, 'password_reset');
  await ok(browser.put('/api/password-reset', { token, password }));

  expect(browser.cookie).toBe('');
  expect(await person.logIn({ password })).toMatchObject(NEEDS_CODE);
  await ok(person.logIn({ password, code: person.code() }));
});

test('a link that verifies the address or unsubscribes signs nobody in', async () => {
  const person = await withSecondFactor(api, 'customer', { email_verified_at: null });
  await ok(person.post('/api/user/verification'));
  const token = await mailedToken(person, 'verify_email');
  const browser = api.visitor();
  expect((await browser.put('/api/user/verification', { token })).status).toBe(401);
  await ok(person.put('/api/user/verification', { token }));

  const lifetime = { now: api.now, expires_at: api.now + 1 };
  await ok(
    browser.post(`/api/unsubscribe?token=${await issueToken(api.db, person.user, 'unsubscribe', lifetime)}`),
  );
  expect(browser.cookie).toBe('');
  expect(await person.logIn()).toMatchObject(NEEDS_CODE);
});

test("a mailed link's token does not stand in for a sign-in that Google has passed", async () => {
  const person = await withSecondFactor(api);
  await ok(api.visitor().post('/api/password-reset', { email: person.user.email }));
  const cookie = `nikhaar_code_step=${await mailedToken(person, 'password_reset')}`;
  const answer = await createCaller(api.url, cookie).post('/api/auth/google/code', { code: person.code() });
  expect(answer).toMatchObject({ status: 404, body: { code: 'sign_in_expired' } });
});

test('an invitation to a desk, or from a friend, is not taken up on the password alone', async () => {
  const { id, owner } = await openSalon(api);
  const { token } = await ok(owner.post(`/api/salons/${id}/desk-invitations`, {}));
  const { code } = await ok((await api.signIn('customer')).get('/api/user/referrals'));
  const [clerk, friend] = [await withSecondFactor(api, 'salon_owner'), await withSecondFactor(api)];

  for (const [person, accept] of [
    [clerk, (browser) => browser.post(`/api/desk-links/${token}`)],
    [friend, (browser) => browser.put('/api/user/referrer', { code })],
  ]) {
    const browser = api.visitor();
    expect(await person.logIn({}, browser)).toMatchObject(NEEDS_CODE);
    expect((await accept(browser)).status).toBe(401);
    await ok(person.logIn({ code: person.code() }, browser));
    await ok(accept(browser));
  }
});
