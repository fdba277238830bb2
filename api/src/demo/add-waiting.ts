// The parts of the demo that are made by the product's own code, on top of the stored diaries.
import { addDays, dayOf, instantAt, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { repeatVisit } from '../features/booking';
import { type Actor, UserRow } from '../features/identity';
import { insertParty } from '../features/parties';
import { findSalon, menuOf } from '../features/salon';
import { upcomingAt, visitsWithParts } from '../features/visits';
import { readConfig } from '../platform/config/config';
import type { Emit } from '../platform/events';

const tellNobody: Emit = async () => {};

/** The demo customer's party at the spa, on a day beyond those that the diary fills. */
async function addParty(trx: Knex, salonId: number, user: UserRow, now: number): Promise<void> {
  const menu = await menuOf(trx, salonId);
  const idsOf = (...names: string[]): number[] =>
    names.flatMap((name) => menu.find((service) => service.name === name)?.id ?? []);
  const guests = [
    { name: user.name, service_ids: idsOf('Hydrating Facial', 'Spa Pedicure') },
    { name: 'Lakshmi Raghavan', service_ids: idsOf('Foot Reflexology', 'Hydrating Facial') },
    { name: 'Nisha Raghavan', service_ids: idsOf('Spa Pedicure') },
  ];
  const booking = { ready_by: instantAt(addDays(dayOf(now), 22), 17 * 60), guests };
  await insertParty(
    trx,
    { salonId, booking, config: readConfig({}) },
    { side: 'customer', user, now, emit: tellNobody },
  );
}

async function addRepeat(trx: Knex, salon_id: number, actor: Actor): Promise<void> {
  const visit = await visitsWithParts(trx)
    .modify(upcomingAt(actor.now))
    .whereNull('customer_id')
    .orderBy('starts_at', 'desc')
    .findOne({ salon_id });
  if (visit) await repeatVisit(trx, visit, { every_weeks: 3, count: 5 }, actor);
}

/** Two walk-ins in the queue, and somebody who waits for the time of another's visit. */
async function addLines(trx: Knex, salon_id: number, now: number): Promise<void> {
  const clientIds = await trx('clients')
    .where({ salon_id, user_id: null })
    .orderBy('id')
    .limit(3)
    .pluck('id');
  const quick = await menuOf(trx, salon_id).where('duration', '<=', 30);
  for (const [at, client_id] of clientIds.slice(0, 2).entries()) {
    await trx('queue_entries').insert({
      ...{ salon_id, client_id, day: dayOf(now), number: at + 1, status: 'waiting' },
      service_ids: JSON.stringify([quick[at]?.id]),
      created_at: now - (9 - 5 * at) * MINUTE_MS,
    });
  }

  const wanted = await visitsWithParts(trx)
    .modify(upcomingAt(now))
    .orderBy('starts_at', 'desc')
    .where('status', 'confirmed')
    .findOne({ salon_id, series_id: null });
  const [item] = wanted?.items ?? [];
  if (!item) return;
  const day = dayOf(item.starts_at);
  const from_minute = (item.starts_at - instantAt(day)) / MINUTE_MS;
  await trx('waitlist_entries').insert({
    ...{
      salon_id,
      client_id: clientIds[2],
      staff_id: item.staff_id,
      service_ids: JSON.stringify([item.service_id]),
    },
    ...{ day, from_minute, to_minute: from_minute + 30, status: 'waiting', passed: '[]', created_at: now },
  });
}

export async function addWaiting(
  trx: Knex,
  [studioId, spaId]: [number, number],
  customerId: number,
  now: number,
): Promise<void> {
  const studio = await findSalon(trx, studioId);
  const [owner, customer] = [
    await UserRow.query(trx).findById(studio.owner_id).throwIfNotFound(),
    await UserRow.query(trx).findById(customerId).throwIfNotFound(),
  ];
  await addLines(trx, studioId, now);
  await addRepeat(trx, studioId, { side: 'salon', user: owner, now, emit: tellNobody });
  await addParty(trx, spaId, customer, now);
  await studio
    .$query(trx)
    .patch({ shows_wait: true, wait_until: now + 25 * MINUTE_MS, wait_checked_at: now });
}
