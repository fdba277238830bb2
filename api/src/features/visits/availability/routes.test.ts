import { weekOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon, SHIFTS } from '../../../testing/open-salon';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const everyDay = (open, close) => weekOf(() => ({ isOpen: true, open, close }));
const ends = (times) => [times[0], times.at(-1)];
const daysOf = (salon) =>
  ok(api.visitor().get(`/api/salons/${salon.id}/availability/days?service_id=${salon.haircut.id}`));
const setDate = (salon, date, hours) => salon.owner.put(`/api/salons/${salon.id}/exceptions/${date}`, hours);

/** A salon whose one member works whenever it is open. */
async function openBetween(open, close) {
  const salon = await openSalon(api, { business_hours: everyDay(open, close) });
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { hours: null }));
  return salon;
}

test('a visitor sees every half hour that fits around the break and before closing, in IST', async () => {
  const salon = await openSalon(api);
  expect((await salon.times()).join(' ')).toBe(
    '10:00 10:30 11:00 11:30 12:00 13:30 14:00 14:30 15:00 15:30 16:00 16:30 17:00 17:30 18:00 18:30 19:00',
  );
  expect(await salon.times({ date: TUESDAY })).toEqual([]);

  const path = `/api/salons/${salon.id}/availability?service_id=${salon.haircut.id}&date=${WEDNESDAY}`;
  expect((await ok(api.visitor().get(path))).slots[0]).toBe(`${WEDNESDAY}T04:30:00.000Z`);
});

test('the grid counts from opening time', async () => {
  expect(await (await openBetween('09:45', '12:00')).times()).toEqual(['09:45', '10:15', '10:45']);
});

test('clean-up may run into the break and past closing, but not into another visit', async () => {
  const salon = await openSalon(api);
  await ok(salon.book(await api.signIn('customer'), '16:00'));
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { cleanup_minutes: 15 }));
  expect((await salon.times()).slice(4).join(' ')).toBe(
    '12:00 13:30 14:00 14:30 17:00 17:30 18:00 18:30 19:00',
  );
});

test("closing at 00:00 means midnight, and the last clean-up holds the next day's first minutes", async () => {
  const salon = await openBetween('00:00', '00:00');
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { cleanup_minutes: 15 }));
  expect(ends(await salon.times())).toEqual(['00:00', '23:00']);

  await ok(salon.book(await api.signIn('customer'), '23:00'));
  expect((await salon.times({ date: THURSDAY }))[0]).toBe('00:30');
  await ok(salon.book(await api.signIn('customer'), '00:00'));
  expect((await salon.times({ date: TUESDAY })).at(-1)).toBe('22:30');
});

test('times are offered only with the least notice, which can reach into another day', async () => {
  const salon = await openSalon(api);
  api.setTime(WEDNESDAY, '10:30');
  expect((await salon.times())[0]).toBe('11:00');
  api.now += 1000;
  expect((await salon.times())[0]).toBe('11:30');
  expect(await salon.times({ date: MONDAY })).toEqual([]);

  await ok(salon.owner.put(`/api/salons/${salon.id}`, { min_notice_minutes: 24 * 60 }));
  expect(await salon.times()).toEqual([]);
  expect((await salon.times({ date: THURSDAY }))[0]).toBe('11:00');
});

test('the window is today and the next 30 days by the Indian date, or as the salon sets it', async () => {
  const salon = await openSalon(api);
  api.setTime(MONDAY, '00:30');
  const days = await daysOf(salon);
  expect(days.slice(0, 2)).toEqual([
    { date: MONDAY, free: 17 },
    { date: TUESDAY, free: 0 },
  ]);
  expect(days.slice(30)).toEqual([{ date: '2030-02-06', free: 17 }]);
  expect(await salon.times({ date: '2030-02-07' })).toEqual([]);

  await ok(salon.owner.put(`/api/salons/${salon.id}`, { booking_window_days: 365 }));
  expect(await daysOf(salon)).toHaveLength(366);
  await ok(salon.book(await api.signIn('customer'), '11:00', { date: at('2030-12-25', '11:00') }));
});

test('pausing stops online bookings for today alone, and ends by itself', async () => {
  const salon = await openBetween('10:00', '20:00');
  await ok(salon.owner.put(`/api/salons/${salon.id}`, { paused_today: true }));
  expect((await daysOf(salon)).slice(0, 2).map(({ free }) => free)).toEqual([0, 19]);
  expect(
    (await salon.book(await api.signIn('customer'), '11:00', { date: at(MONDAY, '11:00') })).status,
  ).toBe(409);

  api.setTime(TUESDAY, '00:00');
  expect((await ok(api.visitor().get(`/api/salons/${salon.id}`))).paused_today).toBe(false);
  expect((await daysOf(salon))[0].free).toBe(19);
});

test('an owner closes a date, opens a wedding Tuesday, and takes both back', async () => {
  const salon = await openSalon(api);
  await ok(setDate(salon, WEDNESDAY, { isOpen: true, open: '11:00', close: '12:00' }));
  await ok(setDate(salon, WEDNESDAY, { isOpen: false }));
  await ok(setDate(salon, TUESDAY, { isOpen: true, open: '7:00', close: '09:00' }));
  expect(await salon.times()).toEqual([]);
  expect(await salon.times({ date: TUESDAY })).toEqual(['07:00', '07:30', '08:00']);
  expect(await ok(api.visitor().get(`/api/salons/${salon.id}/exceptions`))).toMatchObject([
    { date: TUESDAY, isOpen: true, open: '07:00' },
    { date: WEDNESDAY, isOpen: false },
  ]);

  for (const date of [TUESDAY, WEDNESDAY])
    await ok(salon.owner.delete(`/api/salons/${salon.id}/exceptions/${date}`));
  expect((await daysOf(salon)).slice(1, 3).map(({ free }) => free)).toEqual([0, 17]);
});

test('on a date with longer hours, those who open and close the salon still do, and others keep their shift', async () => {
  const salon = await openSalon(api);
  const partTimer = await salon.addMember({ name: 'Tara', hours: everyDay('12:00', '16:00') });
  await ok(setDate(salon, WEDNESDAY, { isOpen: true, open: '08:00', close: '22:00' }));

  const fullTime = await salon.times({ staff_id: salon.member.id });
  expect(ends(fullTime)).toEqual(['08:00', '21:00']);
  expect(fullTime).not.toContain('13:00');
  expect(ends(await salon.times({ staff_id: partTimer.id }))).toEqual(['12:00', '15:00']);
});

test('a member is not offered on their day off or on leave, until the leave is withdrawn', async () => {
  const salon = await openSalon(api);
  const { owner, member } = salon;
  await ok(owner.put(`/api/staff/${member.id}`, { hours: { ...SHIFTS, saturday: { isOpen: false } } }));
  const leave = await ok(
    owner.post(`/api/staff/${member.id}/leave`, { first_day: WEDNESDAY, last_day: THURSDAY }),
  );
  const week = async () => (await daysOf(salon)).slice(0, 7).map(({ free }) => free);

  expect(await week()).toEqual([17, 0, 0, 0, 17, 0, 17]);
  expect(await ok(owner.get(`/api/salons/${salon.id}/leave`))).toEqual([leave]);
  expect(leave).toMatchObject({ first_day: WEDNESDAY, last_day: THURSDAY });
  await ok(owner.delete(`/api/leave/${leave.id}`));
  expect(await week()).toEqual([17, 0, 17, 17, 17, 0, 17]);
});

test('bad hours, dates and questions are refused by field', async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const ask = (query) => api.visitor().get(`/api/salons/${salon.id}/availability?${query}`);
  const valid = `service_id=${salon.haircut.id}&date=${WEDNESDAY}`;
  const cases = [
    ['date', setDate(salon, '2030-01-06', { isOpen: false })],
    ['date', setDate(salon, '2030-02-30', { isOpen: false })],
    ['close', setDate(salon, WEDNESDAY, { isOpen: true, open: '18:00', close: '09:00' })],
    ['isOpen', setDate(salon, WEDNESDAY, {})],
    [
      'last_day',
      salon.owner.post(`/api/staff/${salon.member.id}/leave`, { first_day: THURSDAY, last_day: WEDNESDAY }),
    ],
    ['service_id', ask(`date=${WEDNESDAY}`)],
    ['service_id', ask(`date=${WEDNESDAY}&service_id=${other.haircut.id}`)],
    ['date', ask(`service_id=${salon.haircut.id}&date=09-01-2030`)],
    ['staff_id', ask(`${valid}&staff_id=${other.member.id}`)],
    ['staff_id', ask(`${valid}&staff_id=meher`)],
  ];
  for (const [field, call] of cases) {
    expect(await call, field).toMatchObject({
      status: 400,
      body: { errors: { [field]: expect.any(String) } },
    });
  }
  expect(await salon.times()).toHaveLength(17);
});
