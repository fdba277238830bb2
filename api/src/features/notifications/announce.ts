import type { Knex } from 'knex';
import { OutboxRow } from '../../platform/outbox/outbox-row';
import type { VisitChange, VisitRow, VisitTouched } from '../visits';
import { loadVisit } from '../visits';
import { resetAlarms, setAlarms } from './set-alarms';
import { type CustomerNews, tellCustomer } from './tell-customer';
import { type OwnerNews, tellOwner } from './tell-owner';

type News = { customer?: CustomerNews; owner?: OwnerNews };

function newsOf({ kind, details, actor, occasion }: VisitChange): News {
  const byCustomer = actor.side === 'customer';
  switch (kind) {
    case 'confirmed':
      return { customer: 'confirmed' };
    case 'moved':
      return {
        customer: details.from === details.to ? 'reassigned' : 'moved',
        owner: byCustomer ? 'moved' : undefined,
      };
    case 'cancelled':
      if (occasion === 'expiry') return { customer: 'expired', owner: 'expired' };
      if (occasion === 'unpaid') return { customer: 'unpaid' };
      if (byCustomer) return { customer: 'cancelled', owner: 'cancelled' };
      return { customer: details.previous_status === 'pending' ? 'declined' : 'cancelled' };
    default:
      return {};
  }
}

/** A message that has not gone yet, even one that is being tried, must not follow the news that overtakes it. */
async function withdrawOvertaken(trx: Knex, visitId: number): Promise<void> {
  const ids = await trx(OutboxRow.tableName)
    .where('appointment_id', visitId)
    .where((either) => either.whereIn('status', ['waiting', 'failed']).orWhereNotNull('fallback'))
    .whereNot('kind', 'like', 'owner%')
    .whereNot('channel', 'push')
    .pluck('id');
  if (ids.length === 0) return;
  // One that has gone can still be reported as failed, and its SMS would then be out of date.
  await OutboxRow.query(trx).patch({ fallback: null }).findByIds(ids);
  await OutboxRow.query(trx)
    .patch({ status: 'withdrawn' })
    .findByIds(ids)
    .whereIn('status', ['waiting', 'failed']);
}

async function tell(trx: Knex, visit: VisitRow, { customer, owner }: News, now: number): Promise<void> {
  // Somebody who is in the chair, or has left it, needs no message.
  if (now >= (visit.status === 'cancelled' ? visit.ends_at : visit.starts_at)) return;
  if (customer) await tellCustomer(trx, visit, customer, now);
  // The salon first hears of a booking when its deposit is paid, or said to be.
  if (owner && !visit.deposit_due_at) await tellOwner(trx, visit, owner, now);
}

/** Like `announce`, for a new visit with its parts, which has no alarms or messages yet. */
export async function announceBooking(
  trx: Knex,
  { visit, actor: { side, now } }: VisitTouched,
): Promise<void> {
  const news: News =
    visit.status === 'pending'
      ? { customer: 'requested', owner: 'request' }
      : { customer: 'confirmed', owner: side === 'customer' ? 'booking' : undefined };
  await setAlarms(trx, visit, now);
  // One that waits for its deposit is announced with the link to pay.
  if (!visit.deposit_due_at) await tell(trx, visit, news, now);
}

/** For a desk booking that has been given to another client: nothing more goes to the first one. */
export async function announceToNewClient(trx: Knex, given: VisitTouched): Promise<void> {
  if (given.visit.customer_id) return;
  const visit = await loadVisit(trx, given.visit.id);
  await withdrawOvertaken(trx, visit.id);
  if (visit.status === 'confirmed') await tell(trx, visit, { customer: 'confirmed' }, given.actor.now);
}

/** Queues what a change to a visit has to tell, and sets what time alone will bring next. */
export async function announce(trx: Knex, change: VisitChange): Promise<void> {
  const { now } = change.actor;
  const visit = await loadVisit(trx, change.visit.id);
  const { customer, owner } = newsOf(change);

  // Moving a request does not answer it, and a change of member leaves the time as it was.
  // A request that had begun has no alarms left to keep.
  const isMovedRequest =
    change.kind === 'moved' && visit.status === 'pending' && now < (change.details.from ?? 0);
  if (customer !== 'reassigned' && !isMovedRequest) await resetAlarms(trx, visit, now);
  if (customer !== 'reassigned') await withdrawOvertaken(trx, visit.id);
  await tell(trx, visit, { customer, owner }, now);
}
