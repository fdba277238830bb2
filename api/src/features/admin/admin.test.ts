import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon, SALON_DETAILS } from '../../testing/open-salon';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const decide = ({ admin, id }, what, body) => admin.put(`/api/admin/salons/${id}/${what}`, body);
const publicStatus = async ({ id }) => (await api.visitor().get(`/api/salons/${id}`)).status;
const latestActions = (admin, count) => ok(admin.get(`/api/admin/actions?per_page=${count}`));

async function pendingSalon(details) {
  const owner = await api.signIn('salon_owner');
  const { id } = await ok(owner.post('/api/salons', { ...SALON_DETAILS, ...details }));
  return { id, owner, admin: await api.signIn('admin') };
}

test('a salon is turned down with a reason that its owner sees, then approved, and each step is recorded once', async () => {
  const salon = await pendingSalon();
  const before = await ok(salon.admin.get('/api/admin/summary'));
  await ok(decide(salon, 'approval', { approved: false, reason: 'Add your menu' }));
  expect(await ok(salon.owner.get('/api/my-salons'))).toMatchObject([
    { listing_status: 'rejected', listing_note: 'Add your menu' },
  ]);
  expect(await publicStatus(salon)).toBe(404);

  await ok(decide(salon, 'approval', { approved: true }));
  expect(await ok(decide(salon, 'approval', { approved: true }))).toMatchObject({
    is_active: true,
    listing_note: null,
  });
  expect(await latestActions(salon.admin, 2)).toMatchObject([
    { action: 'approve', admin_name: salon.admin.user.name, subject_name: SALON_DETAILS.name },
    { action: 'turn_down', reason: 'Add your menu' },
  ]);
  expect(await ok(salon.admin.get('/api/admin/summary'))).toMatchObject({
    pending_salons: before.pending_salons - 1,
    listed_salons: before.listed_salons + 1,
  });
});

test.each([
  ['approval', { approved: false }],
  ['suspension', { suspended: true }],
])('taking a listed salon down by %s cancels its upcoming visits', async (what, body) => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer');
  await ok(salon.book(customer, '11:00'));
  expect(await ok(salon.admin.get('/api/admin/salons?per_page=1'))).toMatchObject([
    { id: salon.id, upcoming_visits: 1 },
  ]);

  await ok(decide(salon, what, body));
  expect(await publicStatus(salon)).toBe(404);
  expect(await ok(customer.get('/api/appointments/customer'))).toMatchObject([{ status: 'cancelled' }]);
});

test('only reinstating lists a suspended salon again', async () => {
  const salon = await openSalon(api);
  await ok(decide(salon, 'suspension', { suspended: true, reason: 'Complaints' }));
  expect((await decide(salon, 'approval', { approved: true })).status).toBe(409);
  expect((await decide(salon, 'approval', { approved: false })).status).toBe(409);

  await ok(decide(salon, 'suspension', { suspended: false }));
  expect(await publicStatus(salon)).toBe(200);
  expect(await latestActions(salon.admin, 2)).toMatchObject([
    { action: 'reinstate' },
    { action: 'suspend', reason: 'Complaints' },
  ]);
});

test('a salon is listed neither by reinstating it unapproved nor after its owner closed it', async () => {
  expect((await decide(await pendingSalon(), 'suspension', { suspended: false })).status).toBe(409);

  const closed = await openSalon(api);
  await ok(closed.owner.post(`/api/salons/${closed.id}/close`));
  expect((await decide(closed, 'approval', { approved: true })).status).toBe(409);
});

test("salons are found by status, name, either name of their city, and owner's e-mail", async () => {
  const { id, admin, owner } = await pendingSalon({ name: '100% Café Cuts', city: 'Mysuru' });
  const found = async (query) =>
    (await ok(admin.get(`/api/admin/salons?${new URLSearchParams(query)}`))).map((salon) => salon.id);

  for (const search of ['CAFE', '%', 'mysore', owner.user.email])
    expect(await found({ search })).toEqual([id]);
  expect(await found({ search: 'cafe', status: 'approved' })).toEqual([]);
});

test('suspending a user ends their sessions for good, and they can sign in again once reinstated', async () => {
  const admin = await api.signIn('admin');
  const credentials = { username: 'zoya', password: 'marigold-tuesday' };
  const zoya = api.visitor();
  const { id } = await ok(
    zoya.post('/api/register', {
      ...credentials,
      name: 'Zoya Khan',
      email: 'zk@example.com',
      role: 'customer',
    }),
  );
  const suspend = (suspended) => ok(admin.put(`/api/admin/users/${id}/suspension`, { suspended }));

  expect(await suspend(true)).toMatchObject({ suspended: true });
  expect((await zoya.get('/api/user')).status).toBe(401);
  expect((await api.visitor().post('/api/login', credentials)).status).toBe(403);
  expect(await ok(admin.get('/api/admin/users?view=suspended'))).toMatchObject([{ id }]);

  await suspend(false);
  expect((await zoya.get('/api/user')).status).toBe(401);
  await ok(zoya.post('/api/login', credentials));
  expect(await latestActions(admin, 1)).toMatchObject([{ action: 'reinstate', subject_name: 'Zoya Khan' }]);
});

test('an admin cannot suspend themselves', async () => {
  const admin = await api.signIn('admin');
  expect((await admin.put(`/api/admin/users/${admin.user.id}/suspension`, { suspended: true })).status).toBe(
    409,
  );
  await ok(admin.get('/api/user'));
});

test('users are found by name in any case and by phone as it is typed, unless they closed their account', async () => {
  const admin = await api.signIn('admin');
  const { user } = await api.signIn('customer', { name: 'Tara Bhatt', phone: '+919812345678' });
  await api.signIn('customer', { name: 'Tara Bhatt', closed_at: api.now });

  for (const search of ['tara BH', '098123-45678', user.email]) {
    const found = await ok(admin.get(`/api/admin/users?${new URLSearchParams({ search })}`));
    expect(found).toMatchObject([{ id: user.id, listed_salons: 0 }]);
  }
});

test("a closed account is not shown or found as its salon's owner", async () => {
  const { id, owner, admin } = await pendingSalon({ name: 'Last Light Salon' });
  const find = (search) => ok(admin.get(`/api/admin/salons?${new URLSearchParams({ search })}`));
  expect(await find(owner.user.email)).toMatchObject([{ id, owner: { id: owner.user.id } }]);

  await ok(owner.post('/api/user/close', {}));

  expect(await find('Last Light')).toMatchObject([{ id, owner: null }]);
  expect(await find(owner.user.email)).toEqual([]);
});

test('an admin finds a user by name in any case or accent, after a change of name too', async () => {
  const admin = await api.signIn('admin');
  const customer = await api.signIn('customer', { name: 'Élodie Fernandes' });
  const found = async (search) =>
    (await ok(admin.get(`/api/admin/users?${new URLSearchParams({ search })}`))).map(({ id }) => id);

  expect(await found('élodie')).toEqual([customer.user.id]);
  await ok(customer.put('/api/user', { name: 'Éloïse Fernandes' }));
  expect(await found('ELOISE')).toEqual([customer.user.id]);
  expect(await found('élodie')).toEqual([]);
});
