import type { Knex } from 'knex';
import { AlarmRow, MessageRow } from '../../db/models/message';
import type { VisitEventRow, VisitRow } from '../../db/models/visit';
import type { Actor } from '../visits/history';
import { loadVisit } from '../visits/load';
import { invitationTime, PATIENCE_MS, reminderTimes } from './alarm-times';
import { type CustomerNews, tellCustomer } from './tell-customer';
import { type OwnerNews, tellOwner } from './tell-owner';

type Change = Pick<VisitEventRow, 'appointment_id' | 'kind' | 'details'>;
type News = { customer?: CustomerNews; owner?: OwnerNews };

const ANNOUNCED = ['booked', 'confirmed', 'moved', 'cancelled', 'completed', 'no_show', 'undone'];

function newsOf({ status }: VisitRow, { kind, details }: Change, { side, isExpiry }: Actor): News {
  const byCustomer = side === 'customer';
  switch (kind) {
    case 'booked':
      if (!byCustomer) return { customer: 'confirmed' };
      // An automatic confirmation follows as a change of its own.
      return status === 'pending' ? { customer: 'requested', owner: 'request' } : { owner: 'booking' };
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

async function resetAlarms(
  trx: Knex,
  { id, status, starts_at, created_at }: VisitRow,
  now: number,
): Promise<void> {
  const set = (kind: AlarmRow['kind'], due_at: number): PromiseLike<unknown> =>
    AlarmRow.query(trx).insert({ appointment_id: id, kind, due_at });

  // Deleting by id spares MySQL the gap locks on which bookings at two salons would deadlock.
  const ids = await trx(AlarmRow.tableName).where('appointment_id', id).pluck('id');
  if (ids.length) await AlarmRow.query(trx).delete().findByIds(ids);

  if (status === 'confirmed') {
    for (const time of reminderTimes(starts_at)) if (time > now) await set('remind', time);
  } else if (status === 'pending') {
    await set('chase', created_at + PATIENCE_MS.chase);
    await set('expire', created_at + PATIENCE_MS.expire);
  } else if (status === 'completed') await set('invite_review', invitationTime(now));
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

/** Queues what a change to a visit has to tell, and sets what time alone will bring next. */
export async function announce(trx: Knex, change: Change, actor: Actor): Promise<void> {
  if (!ANNOUNCED.includes(change.kind)) return;
  const { now } = actor;
  const visit = await loadVisit(trx, change.appointment_id);
  const { customer, owner } = newsOf(visit, change, actor);

  // Moving a request does not answer it, and a change of member leaves the time as it was.
  // A request that had begun has no alarms left to keep.
  const isMovedRequest =
    change.kind === 'moved' && visit.status === 'pending' && now < (change.details.from ?? 0);
  if (customer !== 'reassigned' && !isMovedRequest) await resetAlarms(trx, visit, now);
  if (change.kind !== 'booked' && customer !== 'reassigned') await withdrawOvertaken(trx, visit.id);

  // Somebody who is in the chair, or has left it, needs no message.
  if (now >= (visit.status === 'cancelled' ? visit.ends_at : visit.starts_at)) return;
  if (customer) await tellCustomer(trx, visit, customer, now);
  if (owner) await tellOwner(trx, visit, owner, now);
}
