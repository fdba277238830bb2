import { addDays, clockOf, daysFrom, minuteOfDay } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openModelSalon } from '../../testing/open-model-salon';
import { openSalon } from '../../testing/open-salon';
import { anySalon } from '../../testing/salon-model';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const get = (path) => ok(api.visitor().get(path));
const slotsOf = async (salon, service, date) =>
  (await get(`/api/salons/${salon.id}/availability?service_id=${service.id}&date=${date}`)).slots;

const anyClock = fc.integer({ min: 36, max: 96 }).map((quarter) => quarter * 15);
const maybe = (values) => fc.option(values, { nil: undefined, freq: 3 });

test('a search by day and time finds exactly the salons whose own page offers such a time, at their lowest price', async () => {
  api.setTime(WEDNESDAY, '13:10');
  const days = daysFrom(WEDNESDAY, addDays(WEDNESDAY, 2));
  const salons = [];
  for (const [index, model] of fc.sample(anySalon, { seed: 3, numRuns: 8 }).entries()) {
    const settings = { city: 'Kochi', booking_window_days: index % 3, paused_today: index === 4 };
    const salon = await openModelSalon(api, model, settings);
    for (const service of salon.services) {
      const [date] = await slotsOf(salon, service, days[index % 2]);
      if (date) await ok(salon.book(await api.signIn('customer'), '00:00', { service_id: service.id, date }));
    }
    for (const service of salon.services) {
      service.slotsByDay = await Promise.all(days.map((date) => slotsOf(salon, service, date)));
    }
    salons.push(salon);
  }

  const anySearch = fc.record({
    day: maybe(fc.nat(2)),
    from: anyClock.filter((minute) => minute < 1440),
    length: maybe(fc.constantFrom(15, 30, 120)),
    service: maybe(fc.constantFrom('Facial', 'Massage')),
    max_price: maybe(fc.constantFrom(100, 250)),
  });
  const sizes = new Set();
  const agrees = fc.asyncProperty(anySearch, async ({ day, from, length, service, max_price }) => {
    const to = length && Math.min(from + length, 1440);
    const isInTime = (slot) =>
      from <= minuteOfDay(Date.parse(slot)) && !(minuteOfDay(Date.parse(slot)) >= to);
    const expected = salons.flatMap(({ id, services }) =>
      services
        .filter(({ category, price }) => (service ?? category) === category && !(price > max_price))
        .map((each) => [
          id,
          each.id,
          (each.slotsByDay[day] ?? each.slotsByDay.flat()).filter(isInTime).slice(0, 3),
        ])
        .filter(([, , slots]) => slots.length > 0)
        .slice(0, 1),
    );

    const query = {
      city: 'Kochi',
      date: days[day],
      from: clockOf(from),
      to: to && clockOf(to),
      service,
      max_price,
    };
    const found = await get(
      `/api/salons?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`,
    );
    expect(found.map(({ id, match }) => [id, match.service_id, match.slots])).toEqual(expected);
    sizes.add(found.length);
  });
  await fc.assert(agrees, { seed: 4, numRuns: 120 });
  expect(sizes.size).toBeGreaterThan(4);
});

test('with no date a salon shows its next three starts, however far off they are', async () => {
  const salon = await openSalon(api, { city: 'Shimla', booking_window_days: 60 });
  const next = async () => (await get('/api/salons?city=Shimla&service=haircut'))[0].match;

  api.setTime(MONDAY, '18:10');
  expect(await next()).toMatchObject({
    service_id: salon.haircut.id,
    name: 'Haircut',
    price: 500,
    duration: 60,
    slots: [at(MONDAY, '19:00'), at(WEDNESDAY, '10:00'), at(WEDNESDAY, '10:30')],
  });

  await ok(
    salon.owner.post(`/api/staff/${salon.member.id}/leave`, { first_day: MONDAY, last_day: '2030-02-13' }),
  );
  expect((await next()).slots[0]).toBe(at('2030-02-14', '10:00'));
});
