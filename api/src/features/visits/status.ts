import {
  type ApiError,
  HOLDING_STATUSES,
  nextStatuses,
  OPEN_STATUSES,
  type VisitStatus,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, notAllowed, phrase } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import type { SalonUnlisted } from '../salon';
import { type VisitChange, visitCancelled, visitCompleted, visitConfirmed, visitMissed } from './events';
import { recordEvent } from './history';
import { holdVisit } from './holds';
import { visitsWithParts } from './load';
import { cutoffOf } from './present';
import { upcomingAt } from './upcoming';
import type { VisitRow } from './visit-rows';

const EVENT_OF = {
  confirmed: visitConfirmed,
  cancelled: visitCancelled,
  completed: visitCompleted,
  no_show: visitMissed,
};

export function alreadyFinal({ status }: VisitRow): ApiError {
  return conflict(
    'final_status',
    phrase(
      'This appointment is {status, select, no_show {marked as a no-show} other {{status}}} and can no longer be changed',
      { status },
    ),
  );
}

export function alreadyStarted(): ApiError {
  return conflict('already_started', 'The time of this appointment has passed. Please call the salon.');
}

function refuseTransition(visit: VisitRow, status: VisitStatus, { side, now }: Actor): void {
  const hasStarted = now >= visit.starts_at;
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  if (side === 'customer' && hasStarted) throw alreadyStarted();
  if (nextStatuses(visit.status, hasStarted).includes(status)) return;
  throw status === 'no_show'
    ? conflict('not_started', 'An appointment can be marked as a no-show only after it starts', 'status')
    : conflict(
        'wrong_status',
        phrase('A {from} appointment cannot go back to {to}', { from: visit.status, to: status }),
        'status',
      );
}

/** Repeating a change that already happened succeeds, and records nothing. */
export async function changeStatus(
  trx: Knex,
  visit: VisitRow,
  status: VisitStatus,
  actor: Actor,
  occasion?: VisitChange['occasion'],
): Promise<void> {
  const isCustomer = actor.side === 'customer';
  if (isCustomer && status !== 'cancelled') throw notAllowed('Only the salon can set that status');
  if (visit.status === status) return;
  refuseTransition(visit, status, actor);

  const previous_status = visit.status;
  // A late cancellation can cost its deposit, which must not happen to a visit that was never confirmed.
  const isUnpromised = previous_status === 'pending' && visit.deposit_id !== null;
  const cancelled_late = isCustomer && !isUnpromised && actor.now > cutoffOf(visit);
  await visit.$query(trx).patch({ status, cancelled_late, sequence: visit.sequence + 1 });
  if (!HOLDING_STATUSES.includes(status)) await holdVisit(trx, visit);
  const change = await recordEvent(trx, visit, actor, status, { previous_status });
  if (status !== 'pending') await actor.emit(trx, EVENT_OF[status], { ...change, occasion });
}

/** The visits that have not begun go with their salon's listing. */
export async function cancelUpcoming(trx: Knex, { salon, actor }: SalonUnlisted): Promise<void> {
  const upcoming = await visitsWithParts(trx).where('salon_id', salon.id).modify(upcomingAt(actor.now));
  for (const visit of upcoming) await changeStatus(trx, visit, 'cancelled', actor);
}
