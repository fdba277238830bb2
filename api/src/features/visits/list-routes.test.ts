import { weekOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { at, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const ALWAYS = weekOf(() => ({ isOpen: true, open: '00:00', close: '00:00' }));
const [LAST_NIGHT, MIDNIGHT, NOON, TONIGHT, TOMORROW] = [
  at(TUESDAY, '23:00'),
  at(WEDNESDAY, '00:00'),
  at(WEDNESDAY, '12:00'),
  at(WEDNESDAY, '23:00'),
  at(THURSDAY, '00:00'),
];

/** Five visits around WEDNESDAY, the one at noon cancelled, seen at 00:30 IST, when it is still Tuesday in UTC. */
async function aroundMidnight() {
  const salon = await openSalon(api, { business_hours: ALWAYS });
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { hours: null }));
  const customer = await api.signIn('customer');
  for (const date of [TOMORROW, LAST_NIGHT, TONIGHT, MIDNIGHT, NOON]) {
    const { id } = await ok(salon.book(customer, '00:00', { date }));
    if (date === NOON) await ok(customer.put(`/api/appointments/${id}/status`, { status: 'cancelled' }));
  }
  api.setTime(WEDNESDAY, '00:30');
  return { salon, customer };
}

const datesOf = async (call) => (await ok(call)).map((visit) => visit.date);

test('owner and customer see today, upcoming and past by the Indian date', async () => {
  const { salon, customer } = await aroundMidnight();
  await ok((await openSalon(api)).book(await api.signIn('customer'), '11:00'));

  for (const [caller, list] of [
    [salon.owner, 'salon-owner'],
    [salon.owner, `salon/${salon.id}`],
    [customer, 'customer'],
  ]) {
    const dates = (query) => datesOf(caller.get(`/api/appointments/${list}?${query}`));
    expect(await dates('bucket=today')).toEqual([MIDNIGHT, NOON, TONIGHT]);
    expect(await dates('bucket=upcoming')).toEqual([TONIGHT, TOMORROW]);
    expect(await dates('bucket=past')).toEqual([NOON, MIDNIGHT, LAST_NIGHT]);
    expect(await dates('bucket=today&status=cancelled')).toEqual([NOON]);
    expect(await dates('')).toEqual([LAST_NIGHT, MIDNIGHT, NOON, TONIGHT, TOMORROW]);
  }
});

test('an owner pages through visits and sees how many there are', async () => {
  const { owner } = (await aroundMidnight()).salon;
  const { body, headers } = await owner.get('/api/appointments/salon-owner?per_page=2&page=2');
  expect(body.map((visit) => visit.date)).toEqual([NOON, TONIGHT]);
  expect(headers.get('X-Total-Count')).toBe('5');
  expect(await ok(owner.get('/api/appointments/salon-owner/counts'))).toMatchObject({
    today: 3,
    upcoming: 2,
    pending: 4,
    all: 5,
  });
});

test("an owner cannot list another salon's visits", async () => {
  const [mine, theirs] = [await openSalon(api), await openSalon(api)];
  for (const path of [`salon/${theirs.id}`, `salon-owner?salon_id=${theirs.id}`]) {
    expect((await mine.owner.get(`/api/appointments/${path}`)).status).toBe(403);
  }
});
