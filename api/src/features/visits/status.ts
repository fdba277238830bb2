import { type ApiError, nextStatuses, OPEN_STATUSES, type VisitStatus } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { VisitRow } from '../../db/models/visit';
import { conflict, notAllowed } from '../../http/refusals';
import { rewardReferral } from '../referrals/reward';
import { type Actor, recordEvent } from './history';
import { cutoffOf } from './present';

export function alreadyFinal({ status }: VisitRow): ApiError {
  const state = status === 'no_show' ? 'marked as a no-show' : status;
  return conflict('final_status', `This appointment is ${state} and can no longer be changed`);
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
    : conflict('wrong_status', `A ${visit.status} appointment cannot go back to ${status}`, 'status');
}

/** Repeating a change that already happened succeeds, and records nothing. */
export async function changeStatus(
  trx: Knex,
  visit: VisitRow,
  status: VisitStatus,
  actor: Actor,
): Promise<void> {
  const isCustomer = actor.side === 'customer';
  if (isCustomer && status !== 'cancelled') throw notAllowed('Only the salon can set that status');
  if (visit.status === status) return;
  refuseTransition(visit, status, actor);

  const previous_status = visit.status;
  const cancelled_late = isCustomer && actor.now > cutoffOf(visit);
  await visit.$query(trx).patch({ status, cancelled_late, sequence: visit.sequence + 1 });
  await recordEvent(trx, visit, actor, status, { previous_status });
  if (status === 'completed') await rewardReferral(trx, visit, actor.now);
}
