import { isoOf, type VisitEvent } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { type VisitChange, visitBooked } from './events';
import type { OwnVisit } from './load';
import { VisitEventRow, type VisitRow } from './visit-rows';

/** These name the salon's clients, so only the salon sees them. */
export const NAMING_EVENTS = ['renamed', 'client_changed'];

function eventOf(visit: VisitRow, { side, user, now }: Actor, kind: string): Partial<VisitEventRow> {
  return { appointment_id: visit.id, kind, side, actor_id: user?.id ?? null, created_at: now };
}

/** Takes a new visit with its parts. One that a customer books as confirmed was confirmed automatically. */
export async function recordBooking(trx: Knex, visit: VisitRow, actor: Actor): Promise<void> {
  const events = [eventOf(visit, actor, 'booked')];
  if (actor.side === 'customer' && visit.status === 'confirmed') {
    events.push(eventOf(visit, { ...actor, side: 'system', user: null }, 'confirmed'));
  }
  await trx(VisitEventRow.tableName).insert(events.map((event) => ({ ...event, details: '{}' })));
  await actor.emit(trx, visitBooked, { visit, actor });
}

/** Every later change to a visit passes through here, in the transaction that makes it. */
export async function recordEvent(
  trx: Knex,
  visit: VisitRow,
  actor: Actor,
  kind: string,
  details: VisitEventRow['details'] = {},
): Promise<VisitChange> {
  await VisitEventRow.query(trx).insert({ ...eventOf(visit, actor, kind), details });
  return { visit, actor, kind, details };
}

export async function historyOf(db: Knex, { visit, side }: OwnVisit): Promise<VisitEvent[]> {
  const events = await VisitEventRow.query(db)
    .leftJoin('users', 'users.id', 'appointment_events.actor_id')
    .select('appointment_events.*', 'users.name as actor_name')
    .where('appointment_id', visit.id)
    .whereNotIn('kind', side === 'customer' ? NAMING_EVENTS : [])
    .orderBy('appointment_events.id');

  return events.map(({ id, kind, side: by, actor_name, details, created_at }) => ({
    id,
    kind,
    by,
    // To a customer, the salon acts under its own name.
    by_name: side === 'customer' && by === 'salon' ? visit.salon.name : (actor_name ?? null),
    from: details.from ? isoOf(details.from) : null,
    to: details.to ? isoOf(details.to) : null,
    members: details.members ?? null,
    names: details.names ?? null,
    created_at: isoOf(created_at),
  }));
}
