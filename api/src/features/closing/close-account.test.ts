import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon, SALON_DETAILS } from '../../testing/open-salon';
import { PASSWORD, registered } from '../../testing/registered';
import { settledVisit } from '../../testing/settled-visits';
import { useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const statusOf = async ({ id }) => (await api.db('appointments').where({ id }).first()).status;

test('closing needs the password', async () => {
  const salon = await openSalon(api);
  const asha = await registered(api);
  const visit = await ok(salon.book(asha, '10:00'));

  expect((await asha.post('/api/user/close', {})).status).toBe(400);
  expect((await asha.post('/api/user/close', { current_password: 'a wrong guess' })).status).toBe(400);
  expect((await asha.get('/api/user')).status).toBe(200);
  expect(await statusOf(visit)).toBe('pending');
});

test('a closed account is signed out everywhere, cannot log in, and is hidden from admins', async () => {
  const asha = await registered(api);
  const credentials = { username: asha.user.username, password: PASSWORD };
  const phone = api.visitor();
  await ok(phone.post('/api/login', credentials));

  await ok(asha.post('/api/user/close', { current_password: PASSWORD }));

  expect((await phone.get('/api/user')).status).toBe(401);
  expect(await api.db('sessions').where('user_id', asha.user.id)).toEqual([]);
  expect((await api.visitor().post('/api/login', credentials)).status).toBe(401);
  const admin = await api.signIn('admin');
  expect(await ok(admin.get(`/api/admin/users?search=${asha.user.email}`))).toEqual([]);
});

test("a customer's upcoming visits are cancelled at every salon, and nothing else is", async () => {
  const [first, second] = [await openSalon(api), await openSalon(api)];
  const [asha, other] = [await api.signIn('customer'), await api.signIn('customer')];
  const begun = await ok(first.book(asha, '10:00'));
  const pending = await ok(first.book(asha, '15:00'));
  const confirmed = await settledVisit(second, asha, '17:00', 'confirmed');
  const others = await ok(first.book(other, '17:00'));
  api.setTime(WEDNESDAY, '10:15');
  expect(await ok(asha.get('/api/user/account'))).toMatchObject({ upcoming_visits: 2, open_salons: [] });

  await ok(asha.post('/api/user/close', {}));

  const statuses = await Promise.all([begun, pending, confirmed, others].map(statusOf));
  expect(statuses).toEqual(['pending', 'cancelled', 'cancelled', 'pending']);
  expect(await first.times()).toContain('15:00');
  const events = await api
    .db('appointment_events')
    .where({ appointment_id: confirmed.id, kind: 'cancelled' });
  expect(events).toMatchObject([{ side: 'customer', actor_id: asha.user.id }]);
});

test('reviews stay without the name, so the rating still equals the visible reviews', async () => {
  const salon = await openSalon(api);
  const asha = await api.signIn('customer');
  await settledVisit(salon, asha, '10:00', 'completed');
  await ok(asha.post(`/api/salons/${salon.id}/reviews`, { rating: 4 }));

  await ok(asha.post('/api/user/close', {}));

  const visitor = api.visitor();
  expect(await ok(visitor.get(`/api/salons/${salon.id}/reviews`))).toMatchObject([
    { rating: 4, customer: { name: 'Anonymous User' } },
  ]);
  expect(await ok(visitor.get(`/api/salons/${salon.id}`))).toMatchObject({ rating: 4, review_count: 1 });
});

test("an owner's salons close down, but not one where they only work the desk", async () => {
  const [salon, elsewhere] = [await openSalon(api), await openSalon(api)];
  const waiting = await ok(salon.owner.post('/api/salons', SALON_DETAILS));
  const desk = { salon_id: elsewhere.id, user_id: salon.owner.user.id, role: 'desk' };
  await api.db('memberships').insert({ ...desk, created_at: api.now });
  const customer = await api.signIn('customer');
  const visits = [await ok(salon.book(customer, '10:00')), await ok(elsewhere.book(customer, '15:00'))];
  expect(await ok(salon.owner.get('/api/user/account'))).toMatchObject({
    upcoming_visits: 1,
    open_salons: [{ id: salon.id }, { id: waiting.id }],
  });

  await ok(salon.owner.post('/api/user/close', {}));

  expect(await Promise.all(visits.map(statusOf))).toEqual(['cancelled', 'pending']);
  expect((await customer.get(`/api/salons/${salon.id}`)).status).toBe(404);
  expect((await customer.get(`/api/salons/${elsewhere.id}`)).status).toBe(200);
  expect((await salon.admin.put(`/api/admin/salons/${waiting.id}/approval`, { approved: true })).status).toBe(
    409,
  );
  expect(await api.db('memberships').where(desk)).toEqual([]);
});

test('bookings that race with the closing leave no visit behind', async () => {
  const salon = await openSalon(api);
  const asha = await api.signIn('customer');
  const closing = asha.post('/api/user/close', {});
  await Promise.all([
    ok(closing),
    ...['10:00', '12:00', '15:00', '17:00'].map((time) => salon.book(asha, time)),
  ]);

  expect(
    await api.db('appointments').where('customer_id', asha.user.id).whereNot('status', 'cancelled'),
  ).toEqual([]);
});

test("the desk loses a salon's clients when its owner closes their account", async () => {
  const [salon, elsewhere] = [await openSalon(api), await openSalon(api)];
  const [desk, invited] = [await api.signIn('salon_owner'), await api.signIn('salon_owner')];
  const linkTo = async ({ id, owner }) =>
    `/api/desk-links/${(await ok(owner.post(`/api/salons/${id}/desk-invitations`, {}))).token}`;
  await ok(desk.post(await linkTo(salon)));
  await ok(desk.post(await linkTo(elsewhere)));
  const unused = await linkTo(salon);

  await ok(salon.owner.post('/api/user/close', {}));

  expect((await desk.get(`/api/salons/${salon.id}/clients`)).status).toBe(404);
  expect((await invited.post(unused)).status).toBe(404);
  expect((await desk.get(`/api/salons/${elsewhere.id}/clients`)).status).toBe(200);
});
