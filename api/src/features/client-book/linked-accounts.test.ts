import { DAY_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openDesk } from '../../testing/open-desk';
import { newMobile, usePhones } from '../../testing/phones';
import { at, WEDNESDAY } from '../../testing/test-api';

const { api, byPhone, codeFor } = await usePhones();

const visitsOf = async (person) => (await ok(person.get('/api/appointments/customer'))).map(({ id }) => id);
const balancesOf = (person) => ok(person.get('/api/user/balances'));

/** A salon's desk has booked Meera, who owes it ₹500, and her daughter on the same number. */
async function openWithFamily() {
  const [salon, phone] = [await openDesk(api), newMobile()];
  const own = await ok(salon.walkIn('11:00', { name: 'meera  nair', phone, note: 'Always late' }));
  const daughters = await ok(salon.walkIn('15:00', { name: 'Tara Nair', phone }));
  const sale = {
    client_id: own.client_id,
    lines: [{ service_id: salon.haircut.id }],
    payments: [],
    due: 500,
  };
  await ok(salon.owner.post(`/api/salons/${salon.id}/sales`, sale, { 'Idempotency-Key': phone }));
  const link = ({ client_id }, linked) => salon.owner.put(`/api/clients/${client_id}/reach`, { linked });
  api.now += 1000;
  return { salon, phone, own, daughters, link };
}

test("P3: a stranger who typed Meera's number sees nothing of hers, and she gets her own account", async () => {
  const { salon, phone, own, daughters } = await openWithFamily();
  const stranger = await api.signIn('customer', { name: 'Meera Nair', phone });
  const strangers = await ok(salon.book(stranger, '17:00'));
  const meera = await byPhone(phone);
  const online = await ok(salon.book(meera, '18:00'));

  expect(meera.user.id).not.toBe(stranger.user.id);
  expect(await visitsOf(meera)).toEqual([own.id, online.id]);
  expect(await balancesOf(meera)).toMatchObject([{ salon: { id: salon.id }, due: 500 }]);
  expect([await visitsOf(stranger), await balancesOf(stranger)]).toEqual([[strangers.id], []]);
  for (const [person, { id }] of [
    [stranger, own],
    [stranger, online],
    [meera, strangers],
    [meera, daughters],
  ])
    expect((await person.get(`/api/appointments/${id}`)).status).toBe(404);
});

test("she can move and cancel the desk's booking, and never reads its note", async () => {
  const { phone, own } = await openWithFamily();
  const meera = await byPhone(phone);
  const path = `/api/appointments/${own.id}`;
  // Another salon's desk booking at that time is nothing to do with her.
  await ok((await openDesk(api)).walkIn('17:00'));
  const answers = [
    await ok(meera.get('/api/appointments/customer')),
    await ok(meera.get(path)),
    await ok(meera.get(`${path}/calendar.ics`)),
    await ok(meera.put(path, { date: at(WEDNESDAY, '17:00') })),
    await ok(meera.put(`${path}/status`, { status: 'cancelled' })),
  ];
  expect(JSON.stringify(answers)).not.toContain('Always late');
  expect(await api.db('appointments').where('id', own.id).first()).toMatchObject({
    status: 'cancelled',
    note: 'Always late',
  });
});

test('no new name reveals a relative: not by renaming, verifying again, or starting afresh', async () => {
  const { phone, own } = await openWithFamily();
  const meera = await byPhone(phone);
  await ok(meera.put('/api/user', { name: 'Tara Nair' }));
  await ok(meera.put('/api/user/phone', { phone, code: await codeFor(phone) }));
  expect(await visitsOf(meera)).toEqual([own.id]);
  await ok(meera.post('/api/user/close', {}));
  expect(await visitsOf(await byPhone(phone, { name: 'Tara Nair' }))).toEqual([]);
});

test('the desk links and unlinks a client, and a link ends when their number is corrected', async () => {
  const { salon, phone, own, daughters, link } = await openWithFamily();
  expect((await link(daughters, true)).body.code).toBe('phone_unverified');
  const meera = await byPhone(phone);
  expect((await ok(link(daughters, true))).linked).toBe(true);
  expect((await ok(link(own, false))).linked).toBe(false);
  expect(await visitsOf(meera)).toEqual([daughters.id]);
  await ok(salon.owner.put(`/api/clients/${daughters.client_id}`, { phone: newMobile() }));
  expect(await visitsOf(meera)).toEqual([]);
});

test('after a year without use a code starts a fresh account, and the desk relinks the balance', async () => {
  const { phone, own, link } = await openWithFamily();
  const first = await byPhone(phone);
  api.now += 364 * DAY_MS;
  expect((await byPhone(phone)).user.id).toBe(first.user.id);

  api.now += 365 * DAY_MS;
  const fresh = await byPhone(phone);
  expect(fresh.user.id).not.toBe(first.user.id);
  expect([await visitsOf(fresh), await balancesOf(fresh)]).toEqual([[], []]);
  expect(await api.db('users').where({ phone }).pluck('id')).toEqual([fresh.user.id]);
  await ok(link(own, true));
  expect(await balancesOf(fresh)).toMatchObject([{ due: 500 }]);
});
