import { clockOf, minuteOfDay } from '@nikhaar/contract';
import { beforeAll, expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { openDesk } from '../../../testing/open-desk';
import { openSalon } from '../../../testing/open-salon';
import { startApiProcesses } from '../../../testing/servers/api-process';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

// Every write goes to this process, and every read to another, which has remembered the answer before.
const api = useTestApi();
let reader: ReturnType<typeof createCaller>;
let cities = 0;

beforeAll(async () => {
  const { urls, stop } = await startApiProcesses(1, api.env, Date.parse(at(MONDAY, '09:00')));
  reader = createCaller(urls[0]);
  return stop;
});

const newCity = () => `Town ${++cities}`;
const search = (query) => ok(reader.get(`/api/salons?${new URLSearchParams(query)}`));

/** Whether the day's times, the strip's count and search offer 11:00, which must agree. */
async function offersEleven(salon, city) {
  const times = await salon.times({}, reader);
  const strip = await ok(
    reader.get(`/api/salons/${salon.id}/availability/days?service_id=${salon.haircut.id}`),
  );
  const found = await search({ city, date: WEDNESDAY, from: '11:00', to: '11:30' });
  const starts = found.flatMap(({ match }) =>
    match.slots.map((slot) => clockOf(minuteOfDay(Date.parse(slot)))),
  );

  expect(strip.find(({ date }) => date === WEDNESDAY)?.free ?? 0).toBe(times.length);
  expect(starts).toEqual(times.filter((time) => time === '11:00'));
  return starts.length === 1;
}

const book = async (salon, time) => ok(salon.book(await api.signIn('customer'), time));
const leave = { first_day: WEDNESDAY, last_day: WEDNESDAY };
const closed = { isOpen: false, open: '10:00', close: '20:00' };

test.each([
  ['a booking', (salon) => book(salon, '11:00')],
  [
    'a move',
    async (salon, visit) =>
      ok(salon.owner.put(`/api/appointments/${visit.id}`, { date: at(WEDNESDAY, '11:00') })),
  ],
  ['a block', (salon) => ok(salon.block('11:00', '11:30'))],
  ['leave', (salon) => ok(salon.owner.post(`/api/staff/${salon.member.id}/leave`, leave))],
  ['a closure', (salon) => ok(salon.owner.put(`/api/salons/${salon.id}/exceptions/${WEDNESDAY}`, closed))],
  [
    'a longer service',
    (salon) => ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { duration: 150 })),
  ],
  ['a shorter window', (salon) => ok(salon.owner.put(`/api/salons/${salon.id}`, { booking_window_days: 1 }))],
])('a time that %s takes is at once no longer offered by another process', async (_, take) => {
  const city = newCity();
  const salon = await openDesk(api, { city });
  const visit = await book(salon, '17:00');
  expect(await offersEleven(salon, city)).toBe(true);

  await take(salon, visit);
  expect(await offersEleven(salon, city)).toBe(false);
});

test('a time that a cancellation frees is at once offered by another process', async () => {
  const city = newCity();
  const salon = await openSalon(api, { city });
  const visit = await book(salon, '11:00');
  expect(await offersEleven(salon, city)).toBe(false);

  await ok(salon.owner.put(`/api/appointments/${visit.id}/status`, { status: 'cancelled' }));
  expect(await offersEleven(salon, city)).toBe(true);
});

test('reads that overlap a booking leave no stale answer behind', async () => {
  const salon = await openSalon(api);
  for (const time of ['10:00', '11:00', '12:00', '14:00', '15:00', '16:00', '17:00', '18:00']) {
    let isBooked = false;
    const keepReading = async () => {
      while (!isBooked) await salon.times({}, reader);
    };
    const readers = [keepReading(), keepReading()];
    await book(salon, time).finally(() => {
      isBooked = true;
    });
    await Promise.all(readers);
    expect(await salon.times({}, reader)).not.toContain(time);
  }
});

test("another process's search follows a salon's listing, name and prices at once", async () => {
  const city = newCity();
  const prices = async (text) =>
    (await search({ city, search: text, sort: 'price' })).map(({ match }) => match.price);
  expect(await prices('gulmohar')).toEqual([]);

  const { id, owner, haircut } = await openSalon(api, { city });
  expect(await prices('gulmohar')).toEqual([500]);

  await ok(owner.put(`/api/services/${haircut.id}`, { price: 650 }));
  expect(await prices('gulmohar')).toEqual([650]);

  await ok(owner.put(`/api/salons/${id}`, { name: 'Champa Studio' }));
  expect([await prices('gulmohar'), await prices('champa'), await prices('chanpa')]).toEqual([
    [],
    [650],
    [650],
  ]);

  await ok(owner.post(`/api/salons/${id}/close`));
  expect(await prices('champa')).toEqual([]);
});

test('search misses none of many changes that commit at the same time', async () => {
  const city = newCity();
  const salons = [];
  while (salons.length < 5) salons.push(await openSalon(api, { city }));

  for (const price of [600, 700, 800]) {
    await Promise.all(
      salons.map(async ({ id, owner, haircut }) => {
        await ok(owner.put(`/api/services/${haircut.id}`, { price }));
        const found = await search({ city, sort: 'price' });
        expect(found.find((salon) => salon.id === id).match.price).toBe(price);
      }),
    );
  }
});
