import { addDays, clockOf, minuteOfDay } from '@nikhaar/contract';
import { beforeAll, expect, test } from 'vitest';
import { createRandom } from '../../../demo/random';
import { salonDay } from '../../../schedule/day-plan';
import { freeTimes } from '../../../schedule/free-times';
import { stepsFor } from '../../../schedule/steps';
import { createCaller, ok } from '../../../testing/caller';
import { openDesk } from '../../../testing/open-desk';
import { openSalon } from '../../../testing/open-salon';
import { startApiProcesses } from '../../../testing/servers/api-process';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';
import { findSalon, quoteServices } from '../../salon';
import { loadDiary } from './load-diary';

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

test('a process that has missed any number of writes offers what a fresh reading does', async () => {
  const salon = await openDesk(api, { city: newCity() });
  const random = createRandom(27);
  const days = [0, 1, 2, 3].map((offset) => addDays(WEDNESDAY, offset));
  const someTime = () => at(random.pick(days), clockOf(random.between(20, 47) * 30));
  const booking = () => ({ name: 'Tara', service_ids: [salon.haircut.id], date: someTime(), override: true });
  const visits = [];
  const writes = [
    async () => visits.push(await ok(salon.owner.post(`/api/salons/${salon.id}/appointments`, booking()))),
    () =>
      ok(
        salon.owner.put(`/api/appointments/${random.pick(visits).id}`, { date: someTime(), override: true }),
      ),
    () => ok(salon.owner.put(`/api/appointments/${visits.pop().id}/status`, { status: 'cancelled' })),
  ];

  // The last gap is longer than the list of recent writes.
  for (const missed of [1, 1, 2, 1, 3, 1, 5, 1, 2, 25]) {
    for (let count = 0; count < missed; count++)
      await (visits.length > 1 ? random.pick(writes) : writes[0])();
    const diary = await loadDiary(api.db, await findSalon(api.db, salon.id), {
      first: days[0],
      last: days[3],
    });
    const steps = stepsFor(await quoteServices(api.db, salon.id, [salon.haircut.id], ''), diary.members, {});
    for (const date of days) {
      const fresh = freeTimes(salonDay(diary, date), steps).map(({ start }) => clockOf(start));
      expect(await salon.times({ date }, reader), `${date} after ${missed}`).toEqual(fresh);
    }
  }
});

test('after a booking a process reads one day of holds again, and after a new price the whole diary', async () => {
  const salon = await openDesk(api, { city: newCity() });
  async function tablesRead() {
    const tables = new Set();
    const note = ({ sql }) => tables.add(/from `(\w+)`/.exec(sql)?.[1]);
    api.db.on('query', note);
    await salon.times().finally(() => api.db.off('query', note));
    return [...tables];
  }
  await salon.times();

  await book(salon, '11:00');
  expect(await tablesRead()).toEqual(['salons', 'holds']);
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { price: 650 }));
  expect(await tablesRead()).toEqual(expect.arrayContaining(['staff', 'services', 'holds']));
});
