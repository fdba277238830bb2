// The `holds` table is the one record of who and what is busy. Whatever changes a visit's times, members or status calls `holdVisit`.
import { DAY_MINUTES, HOLDING_STATUSES, MAX_CLEANUP_MINUTES, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { insertMany } from '../../platform/db/insert-many';
import { noteHeldTimes } from '../../platform/db/revision';
import { type HeldWork, type Hold, holdsOf } from '../../schedule/holds';
import { VisitRow } from './visit-rows';

/** No visit is longer than a day, so a hold that began before this does not reach the period. */
export const LONGEST_HOLD_MS = (DAY_MINUTES + MAX_CLEANUP_MINUTES) * MINUTE_MS;

/** In SQL, for how long a row of `appointment_items as item` holds its member. */
// Not translated: it is SQL.
export const HELD_MS = `item.held_until - item.starts_at - case when item.processing_after + item.processing_minutes < item.duration then item.processing_minutes * ${MINUTE_MS} else 0 end`;

/** It is for a visit, or for an entry of the waitlist to which the time is on offer. */
export interface StoredHold extends Hold {
  salon_id: number;
  appointment_id: number | null;
  offer_id: number | null;
}

/** What counts as free: the visits that are being moved, and the offers that are being taken up. */
export interface Ignored {
  visitIds?: readonly number[];
  offerIds?: readonly number[];
}

export async function loadHolds(
  db: Knex,
  salonIds: number[],
  [from, until]: [number, number],
  { visitIds = [], offerIds = [] }: Ignored = {},
): Promise<StoredHold[]> {
  const holds: StoredHold[] = await db('holds')
    .select('salon_id', 'staff_id', 'room_id', 'starts_at', 'ends_at', 'appointment_id', 'offer_id')
    .whereIn('salon_id', salonIds)
    .whereBetween('starts_at', [from - LONGEST_HOLD_MS, until - 1])
    .where('ends_at', '>', from);
  return holds.filter(({ appointment_id, offer_id }) =>
    appointment_id ? !visitIds.includes(appointment_id) : !offerIds.includes(offer_id as number),
  );
}

/** Deleting by id spares MySQL the gap locks on which bookings at two salons would deadlock. */
export async function dropHolds(trx: Knex, which: Partial<StoredHold>): Promise<void> {
  const holds = await trx('holds').where(which).select('id', 'starts_at', 'ends_at');
  const ids = holds.map(({ id }) => id);
  noteHeldTimes(trx, holds);
  if (ids.length > 0) await trx('holds').whereIn('id', ids).delete();
}

export function addHolds(
  trx: Knex,
  owner: Pick<StoredHold, 'salon_id'> & ({ appointment_id: number } | { offer_id: number }),
  works: readonly HeldWork[],
): Promise<void> {
  const holds = holdsOf(works).map((hold) => ({ ...hold, ...owner }));
  noteHeldTimes(trx, holds);
  return insertMany(trx, 'holds', holds);
}

/** Makes a visit's holds agree with its status and its services. */
export async function holdVisit(trx: Knex, { id, salon_id, status, items }: VisitRow): Promise<void> {
  await dropHolds(trx, { appointment_id: id });
  if (HOLDING_STATUSES.includes(status)) await addHolds(trx, { salon_id, appointment_id: id }, items);
}

/** Visits that are not over follow their services into a room, or out of one. Otherwise a new room would be sold twice. */
export async function followRooms(
  trx: Knex,
  { salonId, now }: { salonId: number; now: number },
): Promise<void> {
  const services = await trx('services').select('id', 'room_id').where('salon_id', salonId);
  const roomOf = new Map<number, number | null>(services.map(({ id, room_id }) => [id, room_id]));
  const visits = await VisitRow.query(trx)
    .where('salon_id', salonId)
    .where('starts_at', '>', now - LONGEST_HOLD_MS)
    .withGraphFetched('items');
  for (const visit of visits) {
    const changed = visit.items.filter(({ service_id, room_id }) => roomOf.get(service_id) !== room_id);
    for (const item of changed) await item.$query(trx).patch({ room_id: roomOf.get(item.service_id) });
    if (changed.length > 0) await holdVisit(trx, visit);
  }
}

/** The waitlist's entries at a salon that hold a time for this customer, or for this client. */
export function offersTo(
  db: Knex,
  salon_id: number,
  whose: { customer_id: number } | { client_id: number },
): Promise<number[]> {
  return db('waitlist_entries')
    .where({ salon_id, status: 'offered', ...whose })
    .pluck('id');
}
