import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { askDeposits, UTR } from '../../testing/deposits';
import { openPlain } from '../../testing/open-plain';
import { at, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const NAMES = ['Ananya Rao', 'Sunita Rao', 'Mitali Sen', 'Riya Rao'];

const seatsOf = ({ visits }) =>
  visits.map(({ items }) => items.map(({ staff_id, starts_at }) => ({ staff_id, starts_at })));

/** Two members, and four guests who each want the 60-minute haircut by 16:00. */
async function openForFour(details) {
  const salon = await openPlain(api, ['Meher', 'Ritu'], details);
  const bride = await api.signIn('customer', { name: NAMES[0], phone: '+919876500001' });
  const party = {
    ready_by: at(WEDNESDAY, '16:00'),
    guests: NAMES.map((name) => ({ name, service_ids: [salon.haircut.id] })),
  };
  return {
    ...salon,
    bride,
    plan: (fields) => api.visitor().post(`/api/salons/${salon.id}/party-plans`, { ...party, ...fields }),
    bookAll: (fields) => bride.post(`/api/salons/${salon.id}/parties`, { ...party, ...fields }),
    stored: () => api.db('appointments').where('salon_id', salon.id).whereNotNull('party_id'),
  };
}

test('S6: four guests with two members start at 14:00, the first finishes last, and each side gets one message', async () => {
  const salon = await openForFour();
  const plan = await ok(salon.plan());
  expect(plan).toMatchObject({ starts_at: at(WEDNESDAY, '14:00'), total_price: 2000, stopped_early: false });
  expect(plan.visits[0]).toMatchObject({ for_name: NAMES[0], ends_at: at(WEDNESDAY, '16:00') });
  expect(await salon.stored()).toEqual([]);

  const party = await ok(salon.bookAll({ expected_total: 2000, plan: seatsOf(plan) }));
  expect([seatsOf(party), party.visits.map(({ for_name }) => for_name)]).toEqual([seatsOf(plan), NAMES]);
  expect(await salon.times()).not.toContain('15:00');
  const mails = await api.db('outbox').whereIn(
    'appointment_id',
    party.visits.map(({ id }) => id),
  );
  expect(mails.map(({ kind }) => kind).sort()).toEqual(['owner_request', 'requested']);
  for (const { payload } of mails) for (const name of NAMES) expect(payload).toContain(name);
});

test('S7: when a needed time is taken first, the plan that was shown is refused whole, and a new one can be had', async () => {
  const salon = await openForFour();
  const shown = await ok(salon.plan());
  await ok(salon.book(await api.signIn('customer'), '15:00'));
  expect(await salon.bookAll({ plan: seatsOf(shown) })).toMatchObject({
    status: 409,
    body: { code: 'plan_changed' },
  });
  expect(await salon.stored()).toEqual([]);
  expect(await ok(salon.bookAll())).toMatchObject({ starts_at: at(WEDNESDAY, '13:00') });
});

test('S8: where nothing fits, the answer has the nearest deadline that does, on a later day if need be', async () => {
  const salon = await openForFour();
  const refusal = { status: 409, body: { code: 'no_plan', nearest_ready_by: at(WEDNESDAY, '12:00') } };
  expect(await salon.plan({ ready_by: at(WEDNESDAY, '11:00') })).toMatchObject(refusal);
  expect(await salon.bookAll({ ready_by: at(WEDNESDAY, '11:00') })).toMatchObject(refusal);
  expect(await salon.plan({ ready_by: at(TUESDAY, '16:00') })).toMatchObject(refusal);
});

test("a party counts once towards the customer's limit, and no guest is in two places", async () => {
  const salon = await openForFour();
  await ok(salon.bookAll());
  expect(
    (
      await salon.plan({
        guests: ['Riya', 'riya '].map((name) => ({ name, service_ids: [salon.haircut.id] })),
      })
    ).body.errors,
  ).toHaveProperty(['guests.1.name']);
  const elsewhere = await openForFour();
  const guests = [{ name: NAMES[0], service_ids: [elsewhere.haircut.id] }];
  expect(
    (
      await salon.bride.post(`/api/salons/${elsewhere.id}/parties`, {
        ready_by: at(WEDNESDAY, '16:00'),
        guests,
      })
    ).body.code,
  ).toBe('overlapping_visit');
  for (const time of ['10:00', '11:00', '17:00', '18:00']) await ok(salon.book(salon.bride, time));
  expect((await salon.bookAll({ ready_by: at(THURSDAY, '16:00') })).body.code).toBe('too_many_visits');
});

test('a party is confirmed, moved and cancelled together or by guest', async () => {
  const salon = await openForFour();
  const { bride, owner } = salon;
  const { id, visits } = await ok(salon.bookAll());
  const setStatus = (person, status) => person.put(`/api/parties/${id}/status`, { status });
  expect((await setStatus(bride, 'confirmed')).status).toBe(403);
  await ok(bride.put(`/api/appointments/${visits[3].id}/status`, { status: 'cancelled' }));
  expect((await ok(setStatus(owner, 'confirmed'))).visits.map(({ status }) => status)).toEqual([
    'confirmed',
    'confirmed',
    'confirmed',
    'cancelled',
  ]);

  // Its own times count as free.
  const later = { ready_by: at(WEDNESDAY, '16:30') };
  const plan = await ok(bride.post(`/api/parties/${id}/plans`, later));
  expect(await ok(bride.put(`/api/parties/${id}`, { ...later, plan: seatsOf(plan) }))).toMatchObject({
    starts_at: at(WEDNESDAY, '14:30'),
    total_price: 1500,
  });
  await ok(setStatus(bride, 'cancelled'));
  expect(await api.db('holds').where('salon_id', salon.id)).toEqual([]);
});

test('a party has one deposit, which one bill for all of it uses', async () => {
  const salon = await openForFour({ auto_confirm: true });
  await askDeposits(api, salon, 'upi');
  const { deposit } = await ok(salon.plan());
  expect(deposit.amount).toBe(800);
  const { visits } = await ok(salon.bookAll({ expected_deposit: 800 }));
  const { token } = await ok(salon.bride.get(`/api/appointments/${visits[2].id}/deposit`));
  await ok(api.visitor().put(`/api/deposit-links/${token}/reference`, { reference: UTR }));
  const { claims } = await ok(salon.owner.get(`/api/salons/${salon.id}/deposit-tasks`));
  expect(claims).toHaveLength(1);
  await ok(salon.owner.put(`/api/deposit-payments/${claims[0].id}`, { received: true }));
  expect((await salon.stored()).map(({ status }) => status)).toEqual(Array(4).fill('confirmed'));

  const bill = {
    appointment_ids: visits.map(({ id }) => id),
    lines: [],
    payments: [{ method: 'cash', amount: 1200 }],
  };
  expect(
    await ok(salon.owner.post(`/api/salons/${salon.id}/sales`, bill, { 'Idempotency-Key': 'party' })),
  ).toMatchObject({ total: 2000, due: 0 });
});

test("across a city, the salons that can have everybody ready are found with their own plan's total", async () => {
  const open = async (name, team, price) => {
    const salon = await openPlain(api, team, { name, city: 'Nashik' });
    await salon.addService({ name: 'Bridal Trial', category: 'Bridal', price: 100, duration: 30 });
    if (price) await salon.addService({ name: 'Dulhan Make up', category: 'Bridal', price, duration: 120 });
    return salon;
  };
  const able = await open('Able', ['Meher', 'Ritu'], 9000);
  await open('Short-handed', ['Meher'], 5000);
  await open('No brides', ['Meher', 'Ritu']);
  const ready_by = at(WEDNESDAY, '12:00');
  const guests = [['Bridal Makeup'], ['Women’s Haircut'], ['Men’s Haircut']].map((services) => ({
    services,
  }));
  const found = await ok(api.visitor().post('/api/party-search', { city: 'nashik', ready_by, guests }));
  expect(found).toMatchObject({
    offering: 2,
    lacking: [],
    next: null,
    salons: [{ salon: { id: able.id }, total_price: 10_000 }],
  });

  const more = { city: 'nashik', ready_by, guests: [...guests, { services: ['Mehndi'] }] };
  expect(await ok(api.visitor().post('/api/party-search', more))).toMatchObject({
    offering: 0,
    lacking: ['Mehndi'],
  });

  const [{ service_ids, starts_at }] = found.salons;
  const own = {
    ready_by,
    guests: service_ids.map((ids, index) => ({ name: NAMES[index], service_ids: ids })),
  };
  expect(await ok(api.visitor().post(`/api/salons/${able.id}/party-plans`, own))).toMatchObject({
    starts_at,
    total_price: 10_000,
  });
});
