import { describe, expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { PASSWORD, registered } from '../../../testing/registered';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const logIn = (username, password = PASSWORD) => api.visitor().post('/api/login', { username, password });
const stored = ({ user }) => api.db('users').where('id', user.id).first();

describe('the profile', () => {
  test('a name and a phone change without a password, and other fields are ignored', async () => {
    const asha = await registered(api);
    const changes = { name: ' आशा  राव ', phone: '098765-43210', email: asha.user.email, role: 'admin' };
    expect(await ok(asha.put('/api/user', changes))).toEqual({
      ...asha.user,
      name: 'आशा राव',
      phone: '+919876543210',
      phone_display: '98765 43210',
    });
    expect(await ok(asha.put('/api/user', {}))).toMatchObject({ name: 'आशा राव', phone: '+919876543210' });
    expect(await ok(asha.put('/api/user', { phone: '' }))).toMatchObject({ phone: null });
  });

  test('a new address needs the password, and is no longer verified', async () => {
    const asha = await registered(api);
    await api.db('users').where('id', asha.user.id).update({ email_verified_at: api.now });

    for (const current_password of [undefined, '', 'not her password']) {
      const refused = await asha.put('/api/user', {
        name: 'Other',
        email: 'new@example.com',
        current_password,
      });
      expect(refused).toMatchObject({
        status: 400,
        body: { errors: { current_password: expect.any(String) } },
      });
    }
    expect(await stored(asha)).toMatchObject({ name: 'Asha Rao', email_verified_at: api.now });

    await ok(asha.put('/api/user', { email: 'New@Example.com', current_password: PASSWORD }));
    expect(await stored(asha)).toMatchObject({ email: 'new@example.com', email_verified_at: null });
    expect((await logIn('new@example.com')).status).toBe(200);
    expect((await logIn(asha.user.email)).status).toBe(401);
  });

  test("somebody else's address is refused, and nothing changes", async () => {
    const [asha, other] = [await registered(api), await registered(api)];
    const body = { name: 'Other', email: other.user.email, current_password: PASSWORD };
    expect(await asha.put('/api/user', body)).toMatchObject({ status: 409, body: { code: 'email_taken' } });
    expect(await ok(asha.get('/api/user'))).toEqual(asha.user);
  });

  test('an address that was also the username is free for its next holder', async () => {
    const old = { username: 'old@example.com', email: 'old@example.com' };
    const asha = await registered(api, old);
    const changed = await ok(
      asha.put('/api/user', { email: 'asha.rao@example.com', current_password: PASSWORD }),
    );
    expect(changed.username).toBe('asha.rao');

    const next = await registered(api, old);
    expect((await logIn(old.email)).body.id).toBe(next.user.id);
  });
});

describe('the password', () => {
  test('changing it keeps this browser signed in and ends every other session', async () => {
    const [asha, other] = [await registered(api), await registered(api)];
    const copiedCookie = createCaller(api.url, asha.cookie);
    const phone = api.visitor();
    await ok(phone.post('/api/login', { username: asha.user.username, password: PASSWORD }));

    await ok(asha.put('/api/user/password', { current_password: PASSWORD, password: 'jasmine winter' }));

    const answers = await Promise.all([asha, phone, copiedCookie, other].map((who) => who.get('/api/user')));
    expect(answers.map(({ status }) => status)).toEqual([200, 401, 401, 200]);
    expect((await logIn(asha.user.username)).status).toBe(401);
    expect((await logIn(asha.user.username, 'jasmine winter')).status).toBe(200);
  });

  test.each([
    [{ password: 'jasmine winter' }, 'current_password'],
    [{ current_password: 'a wrong guess', password: 'jasmine winter' }, 'current_password'],
    [{ current_password: PASSWORD, password: 'short' }, 'password'],
    [{ current_password: PASSWORD, password: 'password123' }, 'password'],
  ])('%j is refused on %s', async (body, field) => {
    const asha = await registered(api);
    const refused = await asha.put('/api/user/password', body);
    expect([refused.status, Object.keys(refused.body.errors)]).toEqual([400, [field]]);
    expect((await logIn(asha.user.username)).status).toBe(200);
  });

  test('an account made through Google sets one, and only then can change its address', async () => {
    const ravi = await api.signIn('customer', { google_subject: 'ravi' });
    const newEmail = { email: 'ravi@example.com', current_password: PASSWORD };
    expect(await ok(ravi.get('/api/user/account'))).toMatchObject({ has_password: false, has_google: true });
    expect((await ravi.put('/api/user', newEmail)).status).toBe(400);

    await ok(ravi.put('/api/user/password', { password: PASSWORD }));
    expect(await ok(ravi.get('/api/user/account'))).toMatchObject({ has_password: true, has_google: true });
    await ok(ravi.put('/api/user', newEmail));
    expect((await logIn('ravi@example.com')).status).toBe(200);
  });
});
