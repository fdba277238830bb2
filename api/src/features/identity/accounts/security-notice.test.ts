import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const password = 'jasmine-thursday';

test('a change of password or address is told to the verified address that the account had', async () => {
  const person = await api.signIn('customer', { email_verified_at: api.now, wants_email: false });
  await ok(person.put('/api/user/password', { password }));
  for (const email of ['second@example.com', 'third@example.com']) {
    await ok(person.put('/api/user', { email, current_password: password }));
  }

  const notices = await api.db('outbox').where('kind', 'security_notice').orderBy('id');
  expect(notices.map(({ recipient, payload }) => [recipient, JSON.parse(payload).subject])).toEqual([
    [person.user.email, 'Your password was changed'],
    [person.user.email, 'Your email address was changed'],
  ]);
});

test.each([
  ['admin', 401],
  ['customer', 200],
])('after twelve hours a session in the role %s answers %i', async (role, status) => {
  const person = await api.signIn(role);
  await ok(person.put('/api/user/password', { password }));
  api.setTime('2030-01-07', '20:59');
  await ok(person.get('/api/user'));
  api.setTime('2030-01-07', '21:00');
  expect((await person.get('/api/user')).status).toBe(status);
});
