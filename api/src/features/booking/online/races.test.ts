import { beforeAll, expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { openPlain } from '../../../testing/open-plain';
import { openSalon } from '../../../testing/open-salon';
import { startApiProcesses } from '../../../testing/servers/api-process';
import { at, MONDAY, THURSDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const POOL_SIZE = 10;

const api = useTestApi();
let urls: string[];

beforeAll(async () => {
  const processes = await startApiProcesses(2, api.env, Date.parse(at(MONDAY, '09:00')));
  urls = processes.urls;
  // A cold pool opens its connections one by one, which would hide a missing lock.
  const salon = await openSalon(api);
  await race(await customers(POOL_SIZE * 4), (customer) => salon.book(customer, '10:00'));
  return processes.stop;
});

function customers(count) {
  return Promise.all(Array.from({ length: count }, () => api.signIn('customer')));
}

/** Sends every person's request at once, to each of the two processes in turn. */
function race(people, request) {
  return Promise.all(
    people.map(({ cookie }, index) => request(createCaller(urls[index % 2], cookie), index)),
  );
}

/** How many answers had each error code, or each status of success. */
function tally(answers) {
  const counts = {};
  for (const { status, body } of answers)
    counts[body.code ?? status] = (counts[body.code ?? status] ?? 0) + 1;
  return counts;
}

const visitsAt = (salon) => api.db('appointments').where('salon_id', salon.id);

test('of 50 customers who ask for one time at once, one gets it and the rest are told why not', async () => {
  const salon = await openSalon(api);
  const answers = await race(await customers(50), (customer) => salon.book(customer, '11:00'));

  expect(tally(answers)).toEqual({ 201: 1, time_unavailable: 49 });
  expect(answers.find(({ status }) => status === 409).body.message).toBe(
    'That time is not available. Please choose another.',
  );
  expect(await visitsAt(salon)).toHaveLength(1);
});

test('three requests for any professional at once give one visit to each of two members', async () => {
  const salon = await openSalon(api);
  const second = await salon.addMember({ name: 'Tara' });

  for (const time of ['10:00', '11:00', '14:00', '15:00', '16:00']) {
    const answers = await race(await customers(3), (customer) => salon.book(customer, time));
    expect(tally(answers)).toEqual({ 201: 2, time_unavailable: 1 });
    const members = answers.flatMap(({ body }) => body.items ?? []).map((item) => item.staff_id);
    expect(new Set(members)).toEqual(new Set([salon.member.id, second.id]));
  }
});

test('a request that arrives many times at once with one Idempotency-Key books once', async () => {
  const salon = await openSalon(api);
  const copies = Array(10).fill(await api.signIn('customer'));
  const answers = await race(copies, (customer) =>
    salon.book(customer, '11:00', {}, { 'Idempotency-Key': 'k1' }),
  );

  expect(tally(answers)).toEqual({ 201: 10 });
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect(await visitsAt(salon)).toHaveLength(1);
});

test('one customer cannot book the same hour at two salons at once', async () => {
  const salons = [await openSalon(api), await openSalon(api)];
  const customer = await api.signIn('customer');

  for (const time of ['10:00', '11:00', '14:00', '15:00', '16:00']) {
    const answers = await race([customer, customer], (caller, index) => salons[index].book(caller, time));
    expect(tally(answers)).toEqual({ 201: 1, overlapping_visit: 1 });
  }
});

test('a customer cannot pass the limit on upcoming visits by asking for many at once', async () => {
  const salon = await openSalon(api);
  const times = ['10:00', '11:00', '12:00', '14:00', '15:00', '16:00', '17:00', '18:00'];
  const copies = Array(times.length).fill(await api.signIn('customer'));

  const answers = await race(copies, (customer, index) => salon.book(customer, times[index]));
  expect(tally(answers)).toEqual({ 201: 5, too_many_visits: 3 });
});

test('moves and new bookings that race for one time leave one visit there, and the other visits where they were', async () => {
  const salon = await openSalon(api);
  const times = ['10:00', '11:00', '12:00', '14:00', '15:00', '16:00'];
  const people = await customers(times.length * 2);
  const visits = [];
  for (const [index, time] of times.entries()) visits.push(await ok(salon.book(people[index], time)));

  const date = at(THURSDAY, '11:00');
  const answers = await race(people, (customer, index) =>
    visits[index]
      ? customer.put(`/api/appointments/${visits[index].id}`, { date })
      : salon.book(customer, '11:00', { date }),
  );

  expect(tally(answers).time_unavailable).toBe(people.length - 1);
  expect(await visitsAt(salon).where('starts_at', Date.parse(date))).toHaveLength(1);
  const stayed = times.filter((_, index) => answers[index].status === 409);
  const starts = await visitsAt(salon)
    .where('starts_at', '<', Date.parse(date))
    .orderBy('id')
    .pluck('starts_at');
  expect(starts).toEqual(stayed.map((time) => Date.parse(at(WEDNESDAY, time))));
});

test('confirming many times at once records one change', async () => {
  const salon = await openSalon(api);
  const { id } = await ok(salon.book(await api.signIn('customer'), '11:00'));

  const confirm = (owner) => owner.put(`/api/appointments/${id}/status`, { status: 'confirmed' });
  expect(tally(await race(Array(10).fill(salon.owner), confirm))).toEqual({ 200: 10 });
  const { history } = await ok(salon.owner.get(`/api/appointments/${id}`));
  expect(history.map(({ kind }) => kind)).toEqual(['booked', 'confirmed']);
});

test('S4: of 20 requests at once for the one facial room, one gets it, and a haircut is still offered', async () => {
  const salon = await openPlain(api, ['Meher', 'Ritu', 'Sana']);
  const facial = await salon.addService({ name: 'Facial', price: 900, duration: 60 });
  await ok(
    salon.owner.post(`/api/salons/${salon.id}/rooms`, {
      name: 'Facial room',
      count: 1,
      service_ids: [facial.id],
    }),
  );
  const answers = await race(await customers(20), (customer) =>
    salon.book(customer, '11:00', { service_id: facial.id }),
  );

  expect(tally(answers)).toEqual({ 201: 1, time_unavailable: 19 });
  expect(await salon.times()).toContain('11:00');
});

test('S5: when everybody asks at once for a time that is on offer, its holder gets it', async () => {
  const salon = await openPlain(api, ['Meher']);
  const people = await customers(12);
  const visit = await ok(salon.walkIn('11:00'));
  const wish = { service_ids: [salon.haircut.id], date: WEDNESDAY, from: '11:00', to: '11:30' };
  for (const person of people.slice(-2)) await ok(person.post(`/api/salons/${salon.id}/waitlist`, wish));
  await salon.mark(visit, 'cancelled');

  const answers = await race(people, (customer) => salon.book(customer, '11:00'));
  expect(answers.flatMap(({ status }, index) => (status === 201 ? [index] : []))).toEqual([10]);
});

test('S7: parties and single visits that race for the same hours leave only whole parties', async () => {
  const salon = await openPlain(api, ['Meher', 'Ritu']);
  const guests = ['Ananya', 'Sunita', 'Mitali', 'Riya'].map((name) => ({
    name,
    service_ids: [salon.haircut.id],
  }));
  const party = { ready_by: at(WEDNESDAY, '16:00'), guests };
  const answers = await race(await customers(10), (customer, index) =>
    index % 3 ? customer.post(`/api/salons/${salon.id}/parties`, party) : salon.book(customer, '15:00'),
  );

  const booked = answers.filter(({ body }) => body.visits).map(({ body }) => body.id);
  expect(booked.length).toBeGreaterThan(1);
  expect(tally(answers).no_plan).toBe(6 - booked.length);
  const stored = await visitsAt(salon).whereNotNull('party_id').pluck('party_id');
  expect(stored.sort()).toEqual(booked.flatMap((id) => Array(4).fill(id)).sort());
  const items = await api.db('appointment_items').whereIn('appointment_id', visitsAt(salon).select('id'));
  const overlap = (a, b) =>
    a !== b && a.staff_id === b.staff_id && a.starts_at < b.held_until && b.starts_at < a.held_until;
  expect(items.filter((a) => items.some((b) => overlap(a, b)))).toEqual([]);
});
