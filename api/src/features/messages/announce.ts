import type { Knex } from 'knex';
import { insertMany } from '../../db/insert-many';
import { AlarmRow, MessageRow } from '../../db/models/message';
import type { VisitEventRow, VisitRow } from '../../db/models/visit';
import type { Actor } from '../visits/history';
import { loadVisit } from '../visits/load';
import { invitationTime, PATIENCE_MS, reminderTimes } from './alarm-times';
import { type CustomerNews, tellCustomer } from './tell-customer';
import { type OwnerNews, tellOwner } from './tell-owner';

type Change = Pick<VisitEventRow, 'appointment_id' | 'kind' | 'details'>;
type News = { customer?: CustomerNews; owner?: OwnerNews };

const ANNOUNCED = ['confirmed', 'moved', 'cancelled', 'completed', 'no_show', 'undone'];

function newsOf({ kind, details }: Change, { side, isExpiry }: Actor): News {
  const byCustomer = side === 'customer';
  switch (kind) {
    case 'confirmed':
      return { customer: 'confirmed' };
    case 'moved':
      return {
        customer: details.from === details.to ? 'reassigned' : 'moved',
        owner: byCustomer ? 'moved' : undefined,
      };
    case 'cancelled':
      if (isExpiry) return { customer: 'expired', owner: 'expired' };
      if (byCustomer) return { customer: 'cancelled', owner: 'cancelled' };
      return { customer: details.previous_status === 'pending' ? 'declined' : 'cancelled' };
    default:
      return {};
  }
}

function alarmsOf(
  { status, starts_at, created_at }: VisitRow,
  now: number,
): Pick<AlarmRow, 'kind' | 'due_at'>[] {
  switch (status) {
    case 'confirmed':
      return reminderTimes(starts_at).flatMap((due_at) => (due_at > now ? { kind: 'remind', due_at } : []));
    case 'pending':
      return (['chase', 'expire'] as const).map((kind) => ({ kind, due_at: created_at + PATIENCE_MS[kind] }));
    case 'completed':
      return [{ kind: 'invite_review', due_at: invitationTime(now) }];
    default:
      return [];
  }
}

async function setAlarms(trx: Knex, visit: VisitRow, now: number): Promise<void> {
  const alarms = alarmsOf(visit, now).map((alarm) => ({ ...alarm, appointment_id: visit.id }));
  await insertMany(trx, AlarmRow.tableName, alarms);
}

async function resetAlarms(trx: Knex, visit: VisitRow, now: number): Promise<void> {
  // Deleting by id spares MySQL the gap locks on which bookings at two salons would deadlock.
  const ids = await trx(AlarmRow.tableName).where('appointment_id', visit.id).pluck('id');
  if (ids.length) await AlarmRow.query(trx).delete().findByIds(ids);
  await setAlarms(trx, visit, now);
}

/** A message that has not gone yet, even one that is being tried, must not follow the news that overtakes it. */
async function withdrawOvertaken(trx: Knex, visitId: number): Promise<void> {
  const ids = await trx(MessageRow.tableName)
    .where('appointment_id', visitId)
    .whereIn('status', ['waiting', 'failed'])
    .whereNot('kind', 'like', 'owner%')
    .pluck('id');
  if (ids.length)
    await MessageRow.query(trx)
      .patch({ status: 'withdrawn' })
      .findByIds(ids)
      .whereIn('status', ['waiting', 'failed']);
}

async function tell(trx: Knex, visit: VisitRow, { customer, owner }: News, now: number): Promise<void> {
  // Somebody who is in the chair, or has left it, needs no message.
  if (now >= (visit.status === 'cancelled' ? visit.ends_at : visit.starts_at)) return;
  if (customer) await tellCustomer(trx, visit, customer, now);
  if (owner) await tellOwner(trx, visit, owner, now);
}

/** Like `announce`, for a new visit with its parts, which has no alarms or messages yet. */
export async function announceBooking(trx: Knex, visit: VisitRow, { side, now }: Actor): Promise<void> {
  const news: News =
    visit.status === 'pending'
      ? { customer: 'requested', owner: 'request' }
      : { customer: 'confirmed', owner: side === 'customer' ? 'booking' : undefined };
  await setAlarms(trx, visit, now);
  await tell(trx, visit, news, now);
}

/** For a desk booking that has been given to another client: nothing more goes to the first one. */
export async function announceToNewClient(trx: Knex, visitId: number, now: number): Promise<void> {
  const visit = await loadVisit(trx, visitId);
  await withdrawOvertaken(trx, visitId);
  if (visit.status === 'confirmed') await tell(trx, visit, { customer: 'confirmed' }, now);
}

/** Queues what a change to a visit has to tell, and sets what time alone will bring next. */
export async function announce(trx: Knex, change: Change, actor: Actor): Promise<void> {
  if (!ANNOUNCED.includes(change.kind)) return;
  const { now } = actor;
  const visit = await loadVisit(trx, change.appointment_id);
  const { customer, owner } = newsOf(change, actor);

  // Moving a request does not answer it, and a change of member leaves the time as it was.
  // A request that had begun has no alarms left to keep.
  const isMovedRequest =
    change.kind === 'moved' && visit.status === 'pending' && now < (change.details.from ?? 0);
  if (customer !== 'reassigned' && !isMovedRequest) await resetAlarms(trx, visit, now);
  if (customer !== 'reassigned') await withdrawOvertaken(trx, visit.id);
  await tell(trx, visit, { customer, owner }, now);
}
