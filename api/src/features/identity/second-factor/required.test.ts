import { expect, test } from 'vitest';
import { ROUTES } from '../../../routes';
import { ok } from '../../../testing/caller';
import { SALON_DETAILS } from '../../../testing/open-salon';
import { PASSWORD } from '../../../testing/registered';
import { enrol, withPassword, withSecondFactor } from '../../../testing/second-factor';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi({ ADMIN_SECOND_FACTOR: 'required' });
const required = (status) => ({ status, body: { code: 'second_factor_required' } });

test("an admin with no second factor logs in, and is refused every admin's call until they have one", async () => {
  const admin = await withPassword(api, 'admin');
  expect((await ok(admin.logIn({}, admin))).needs_second_factor).toBe(true);
  expect((await ok(admin.get('/api/user'))).needs_second_factor).toBe(true);
  const calls = ROUTES.map(({ call }) => call).filter(({ access }) => String(access) === 'admin');
  expect(calls.length).toBeGreaterThan(15);
  for (const { method, path } of calls)
    expect(await admin.send(method, path.replace(/:\w+/g, '1')), path).toMatchObject(required(403));
  expect(await ok(admin.get('/api/user/second-factor'))).toMatchObject({
    required: true,
    turned_on_at: null,
  });

  await enrol(api, admin);
  await ok(admin.get('/api/admin/users'));
  expect(await ok(admin.get('/api/user'))).not.toHaveProperty('needs_second_factor');
});

test('until then a public call shows them no more than a visitor', async () => {
  const salon = await ok((await api.signIn('salon_owner')).post('/api/salons', SALON_DETAILS));
  const admin = await withPassword(api, 'admin');
  expect((await admin.get(`/api/salons/${salon.id}`)).status).toBe(404);
  await enrol(api, admin);
  await ok(admin.get(`/api/salons/${salon.id}`));
});

test('an admin cannot turn it off, and an owner can', async () => {
  const turnOff = async (role) =>
    (await withSecondFactor(api, role)).post('/api/user/second-factor/off', { current_password: PASSWORD });
  expect(await turnOff('admin')).toMatchObject(required(409));
  expect((await turnOff('salon_owner')).status).toBe(204);
});
