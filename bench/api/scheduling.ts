import { randomUUID } from 'node:crypto';
import { bookVisit, type Day, getAvailability, getAvailableDays, instantAt, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { findSalon } from '../../api/src/features/salon/access/access';
import { menuOf } from '../../api/src/features/salon/menu/menu';
import type { ServiceRow } from '../../api/src/features/salon/menu/service-row';
import { loadDiary } from '../../api/src/features/visits/availability/load-diary';
import { transact } from '../../api/src/platform/db/transaction';
import { onlineDay } from '../../api/src/schedule/day-plan';
import { freeTimes } from '../../api/src/schedule/free-times';
import { quoteOf, stepsFor } from '../../api/src/schedule/steps';
import { BUSY, FULL_DAYS, NEW_CUSTOMERS, NOW, type Size } from '../data/plan';
import { type Ask, askFor } from './http';
import { bigCityIds, cookieOf, dayAt, inTurn, type Measure, type Site, times, touchSalon } from './measure';

interface Expected {
  id: number;
  menu: ServiceRow[];
  slots: (service: ServiceRow, day: Day) => string[];
}

/** A salon's free times straight from the database, to check the server's against. */
async function expectedAt(db: Knex, id: number): Promise<Expected> {
  const diary = await loadDiary(db, await findSalon(db, id), { first: dayAt(0), last: dayAt(BUSY.days) });
  const slots: Expected['slots'] = (service, day) =>
    freeTimes(onlineDay(diary, day, NOW), stepsFor([quoteOf(service)], diary.members, {})).map(({ start }) =>
      isoOf(instantAt(day, start)),
    );
  return { id, menu: await menuOf(db, id), slots };
}

type Asker = (salon: Expected, service: ServiceRow, day: Day) => Ask | undefined;

const askDay: Asker = ({ id, slots }, service, date) => {
  const expected = slots(service, date).join();
  const input = { params: { id }, query: { service_id: service.id, date } };
  return expected ? askFor(getAvailability, input, (answer) => answer.slots.join() === expected) : undefined;
};

const askStrip: Asker = ({ id, slots }, service, day) => {
  const { length } = slots(service, day);
  const input = { params: { id }, query: { service_id: service.id } };
  return askFor(
    getAvailableDays,
    input,
    (days) =>
      days.length > BUSY.days &&
      days.some(({ free }) => free > 0) &&
      days.some(({ date, free }) => date === day && free === length),
  );
};

function atBusySalons(asker: Asker, { afterWrite = false } = {}): Measure['prepare'] {
  return async (site) => {
    const { db, random } = site;
    const salons = await Promise.all(BUSY.ids.map((id) => expectedAt(db, id)));
    const asks = times(afterWrite ? 200 : 600, (index) => {
      const salon = salons[index % salons.length] as Expected;
      const day = dayAt(random.between(1, BUSY.days));
      const ask = asker(salon, random.pick(salon.menu), day);
      return ask ? { ...ask, before: afterWrite ? () => touchSalon(site, salon.id, day) : undefined } : [];
    });
    return { asks: asks.flat() };
  };
}

/** Takes out what an earlier run booked. */
export async function removeBookings(db: Knex, { visits }: Size): Promise<void> {
  for (const salonId of await db('appointments').where('id', '>', visits).distinct().pluck('salon_id')) {
    await transact(db, { salonId }, async (trx) => {
      const booked = await trx('appointments').where('id', '>', visits).where('salon_id', salonId);
      const ids = booked.map(({ id }) => id);
      for (const table of ['outbox', 'holds', 'visit_alarms', 'appointment_events', 'appointment_items']) {
        await trx(table).delete().whereIn('appointment_id', ids);
      }
      await trx('appointments').delete().whereIn('id', ids);
      const clientIds = booked.map(({ client_id }) => client_id);
      await trx('client_aliases').delete().whereIn('client_id', clientIds);
      await trx('clients').delete().whereIn('id', clientIds);
    });
  }
}

/** Each is at another salon of the largest city, or on another day, and no customer has two on one day. */
async function bookings(site: Site): Promise<Ask[]> {
  const { db, size, random } = site;
  const cookies = await inTurn(NEW_CUSTOMERS, (index) => cookieOf(site, size.salons + 1 + index));
  const ids = random.shuffled(bigCityIds(size)).slice(0, 100);
  const salons = await Promise.all(ids.map((id) => expectedAt(db, id)));

  return times(2 * FULL_DAYS, (offset) =>
    random
      .shuffled(salons)
      .slice(0, cookies.length)
      .flatMap(({ id, menu, slots }, index) => {
        const service = random.favour(menu);
        const date = random.pick(slots(service, dayAt(offset + 1)));
        const body = { salon_id: id, service_id: service.id, date };
        const headers = { 'idempotency-key': randomUUID() };
        return date
          ? askFor(bookVisit, { headers, body }, (visit) => visit.date === date, cookies[index])
          : [];
      }),
  ).flat();
}

export const FREE_TIMES: Measure = {
  name: 'day',
  title: "One day's free times",
  cpuLimit: 1.5,
  growthLimit: 2,
  prepare: atBusySalons(askDay),
};

export const SCHEDULING: Measure[] = [
  FREE_TIMES,
  {
    name: 'day-changed',
    title: 'The same, each just after a write',
    cpuLimit: 3,
    prepare: atBusySalons(askDay, { afterWrite: true }),
  },
  { name: 'strip', title: 'The 30-day strip', p95Limit: 15, growthLimit: 2, prepare: atBusySalons(askStrip) },
  {
    name: 'strip-changed',
    title: 'The same, each just after a write',
    cpuLimit: 4,
    prepare: atBusySalons(askStrip, { afterWrite: true }),
  },
];

export const BOOKING: Measure = {
  name: 'booking',
  title: 'Creating a booking',
  p95Limit: 30,
  cpuLimit: 10,
  growthLimit: 2,
  prepare: async (site) => ({ asks: await bookings(site), once: true }),
};
