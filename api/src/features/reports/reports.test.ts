import { weekOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon, SALON_DETAILS } from '../../testing/open-salon';
import { paid, tillAt } from '../../testing/open-till';
import { settledVisit } from '../../testing/settled-visits';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

const search = (query) => new URLSearchParams({ from: WEDNESDAY, to: WEDNESDAY, ...query });
const reportOf = (salon, query) => ok(salon.owner.get(`/api/reports?${search(query)}`));

test('two visits completed and one cancelled make takings of ₹1,000 and one listed cancellation', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer', { name: 'Asha Rao' });
  await settledVisit(salon, customer, '10:00', 'completed');
  await settledVisit(salon, customer, '11:00', 'completed');
  const cancelled = await settledVisit(salon, customer, '12:00', 'cancelled');
  await settledVisit(salon, customer, '15:00', 'confirmed');

  const report = await reportOf(salon, { from: TUESDAY });
  expect(report.takings).toEqual({
    amount: 1000,
    visits: 2,
    counter_sales: 0,
    days: [
      { date: TUESDAY, amount: 0, visits: 0 },
      { date: WEDNESDAY, amount: 1000, visits: 2 },
    ],
  });
  expect(report.missed).toEqual({ cancelled: 1, cancelled_late: 0, no_shows: 0, amount: 500, out_of: 4 });
  expect(await ok(salon.owner.get(`/api/reports/takings?${search({ from: TUESDAY })}`))).toEqual(
    report.takings,
  );
  expect(await ok(salon.owner.get(`/api/reports/missed?${search()}`))).toMatchObject([
    { id: cancelled.id, status: 'cancelled', client_name: 'Asha Rao' },
  ]);
});

test('a report keeps the name, price and length of a service that was changed and deleted', async () => {
  const salon = await openSalon(api);
  await settledVisit(salon, await api.signIn('customer'), '11:00', 'completed');
  const service = `/api/services/${salon.haircut.id}`;
  await ok(salon.owner.put(service, { name: 'Luxury Cut', price: 700, duration: 90 }));
  await ok(salon.owner.delete(service));
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { name: 'Someone Else' }));

  expect(await reportOf(salon)).toMatchObject({
    services: [{ name: 'Haircut', amount: 500, count: 1 }],
    members: [{ name: 'Meher', amount: 500, count: 1 }],
    diary: { booked_minutes: 60 },
  });
});

test('each service counts for its own member, at what was charged where that differs from the quote', async () => {
  const salon = await openSalon(api);
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { service_ids: [salon.haircut.id] }));
  const manicure = await salon.addService({
    name: 'Manicure',
    category: 'Manicure',
    price: 300,
    duration: 45,
  });
  await salon.addMember({ name: 'Ishita', service_ids: [manicure.id] });
  const service_ids = [salon.haircut.id, manicure.id];
  const visit = await ok(salon.book(await api.signIn('customer'), '10:00', { service_ids }));
  const lines = [{ service_id: salon.haircut.id }, { service_id: manicure.id, price: 650 }];
  await ok(tillAt(api, salon).sell({ appointment_ids: [visit.id], lines, ...paid('cash', 1150) }));

  expect(await reportOf(salon)).toMatchObject({
    takings: { amount: 1150, visits: 1 },
    services: [
      { name: 'Manicure', amount: 650 },
      { name: 'Haircut', amount: 500 },
    ],
    members: [
      { name: 'Ishita', amount: 650 },
      { name: 'Meher', amount: 500 },
    ],
  });
});

test('visits on either side of midnight in India fall on their own days', async () => {
  const allDay = weekOf(() => ({ isOpen: true, open: '00:00', close: '00:00' }));
  const salon = await openSalon(api, { business_hours: allDay });
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { hours: null }));
  const customer = await api.signIn('customer');
  for (const date of [at(WEDNESDAY, '00:00'), at(WEDNESDAY, '23:00'), at(THURSDAY, '00:00')]) {
    await settledVisit(salon, customer, '00:00', 'completed', { date });
  }

  const amounts = async (query) => (await reportOf(salon, query)).takings.days.map((day) => day.amount);
  expect(await amounts({ from: TUESDAY, to: THURSDAY })).toEqual([0, 1000, 500]);
  expect((await reportOf(salon)).missed.out_of).toBe(2);
});

test('the diary is as full as booked time is of working time, without breaks, closures or days before joining', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer');
  await settledVisit(salon, customer, '10:00', 'completed');
  await settledVisit(salon, customer, '11:00', 'confirmed');
  await settledVisit(salon, customer, '12:00', 'cancelled');
  const closed = { isOpen: false, open: '10:00', close: '20:00' };
  await ok(salon.owner.put(`/api/salons/${salon.id}/exceptions/${THURSDAY}`, closed));
  api.setTime(WEDNESDAY, '09:00');
  await salon.addMember({ name: 'Ishita' });

  expect((await reportOf(salon, { from: '2030-01-01', to: THURSDAY })).diary).toMatchObject({
    booked_minutes: 120,
    working_minutes: 2 * 570 + 600,
    members: [
      { name: 'Meher', booked_minutes: 120, working_minutes: 2 * 570 },
      { name: 'Ishita', booked_minutes: 0, working_minutes: 600 },
    ],
  });
});

test('late cancellations and no-shows are counted', async () => {
  const salon = await openSalon(api);
  const customer = await api.signIn('customer');
  const absent = await ok(salon.book(customer, '10:00'));
  const late = await ok(salon.book(customer, '11:00'));
  api.setTime(WEDNESDAY, '10:30');
  await ok(salon.owner.put(`/api/appointments/${absent.id}/status`, { status: 'no_show' }));
  await ok(customer.put(`/api/appointments/${late.id}/status`, { status: 'cancelled' }));

  const { missed, takings } = await reportOf(salon);
  expect(missed).toEqual({ cancelled: 1, cancelled_late: 1, no_shows: 1, amount: 1000, out_of: 2 });
  expect(takings.amount).toBe(0);
});

test('a client is returning only after an earlier completed visit', async () => {
  const salon = await openSalon(api);
  const [regular, flaky, first] = [
    await api.signIn('customer'),
    await api.signIn('customer'),
    await api.signIn('customer'),
  ];
  await settledVisit(salon, regular, '10:00', 'completed', { date: at(MONDAY, '10:00') });
  await settledVisit(salon, flaky, '11:00', 'cancelled', { date: at(MONDAY, '11:00') });
  await settledVisit(salon, regular, '10:00', 'completed');
  await settledVisit(salon, flaky, '11:00', 'completed');
  await settledVisit(salon, first, '12:00', 'completed');
  await settledVisit(salon, first, '15:00', 'completed');

  expect((await reportOf(salon)).clients).toEqual({ new: 2, returning: 1 });
  expect((await reportOf(salon, { from: THURSDAY, to: THURSDAY })).clients).toEqual({ new: 0, returning: 0 });
});

test('merging two clients, or giving a visit to another, changes who is returning', async () => {
  const salon = await openSalon(api);
  const served = async (time, options) =>
    settledVisit(salon, await api.signIn('customer'), time, 'completed', options);
  const old = await served('10:00', { date: at(MONDAY, '10:00') });
  const [twin, mistaken, movedIn] = [await served('11:00'), await served('12:00'), await served('15:00')];
  const clientOf = async ({ id }) => (await api.db('appointments').where({ id }).first()).client_id;
  const client_id = await clientOf(old);
  expect((await reportOf(salon)).clients).toEqual({ new: 3, returning: 0 });

  await ok(salon.owner.post(`/api/clients/${client_id}/merge`, { client_id: await clientOf(twin) }));
  expect((await reportOf(salon)).clients).toEqual({ new: 2, returning: 1 });
  await ok(salon.owner.put(`/api/appointments/${mistaken.id}/client`, { client_id }));
  expect((await reportOf(salon)).clients).toEqual({ new: 1, returning: 1 });
  await ok(salon.owner.put(`/api/clients/${await clientOf(movedIn)}`, { visited_before_on: '2020-01-01' }));
  expect((await reportOf(salon)).clients).toEqual({ new: 0, returning: 2 });
});

test("an owner's report leaves out a salon where they only work the desk", async () => {
  const [own, other] = [await openSalon(api), await openSalon(api)];
  await settledVisit(own, await api.signIn('customer'), '10:00', 'completed');
  await settledVisit(other, await api.signIn('customer'), '10:00', 'completed');
  await api
    .db('memberships')
    .insert({ salon_id: other.id, user_id: own.owner.user.id, role: 'desk', created_at: api.now });
  const second = await ok(own.owner.post('/api/salons', SALON_DETAILS));

  expect((await reportOf(own)).takings.amount).toBe(500);
  expect((await reportOf(own, { salon_id: second.id })).takings.amount).toBe(0);
  expect((await own.owner.get(`/api/reports?${search({ salon_id: other.id })}`)).status).toBe(403);
});

test('an owner with no salon gets an empty report', async () => {
  const report = await reportOf({ owner: await api.signIn('salon_owner') });
  expect(report).toMatchObject({ takings: { amount: 0 }, services: [], diary: { members: [] } });
});

test.each([
  [{ from: THURSDAY }, 'to'],
  [{ from: '2029-01-08' }, 'to'],
  [{ from: '2030-02-30' }, 'from'],
])('the range %o is refused', async (query, field) => {
  const owner = await api.signIn('salon_owner');
  const { status, body } = await owner.get(`/api/reports?${search(query)}`);
  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});
