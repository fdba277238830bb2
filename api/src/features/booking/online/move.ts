import { OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, phrase } from '../../../platform/http/refusals';
import { displayPhone } from '../../../platform/phone';
import type { Actor } from '../../identity';
import type { VisitRow } from '../../visits';
import {
  alreadyFinal,
  alreadyStarted,
  cutoffOf,
  type Move,
  reassign,
  spanOf,
  wishForMove,
} from '../../visits';
import { refuseOverlap } from './customer-limits';
import { placeOnline } from './place-online';

/** The desk may have gone against a wish, so repeating it can still be a change. */
function keepsMembers(
  { wanted_staff_id, wanted_gender, items }: VisitRow,
  { staff_id: staffId, staff_gender = wanted_gender }: Move,
): boolean {
  if (staff_gender !== wanted_gender) return false;
  if (staffId === undefined) return true;
  return staffId === wanted_staff_id && items.every((item) => staffId === null || item.staff_id === staffId);
}

export function refusePastCutoff(visit: VisitRow, now: number): void {
  if (now <= cutoffOf(visit)) return;
  const phone = displayPhone(visit.salon.phone);
  throw conflict(
    'past_cutoff',
    phrase('It is too late to move this appointment online. Please call the salon on {phone}.', { phone }),
  );
}

export async function moveOnline(trx: Knex, visit: VisitRow, move: Move, actor: Actor): Promise<void> {
  const { now } = actor;
  const { salon } = visit;
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  if (now >= visit.starts_at) throw alreadyStarted();

  const startsAt = move.date ?? visit.starts_at;
  if (startsAt === visit.starts_at && keepsMembers(visit, move)) return;
  refusePastCutoff(visit, now);

  const wish = await wishForMove(trx, visit, move);
  const assignments = await placeOnline(
    trx,
    { salon, quotes: visit.items, wish, startsAt, moving: visit },
    actor,
  );
  // A desk booking has no customer, and is moved by the account that verified its client's number.
  const customer_id = visit.customer_id ?? actor.user?.id ?? null;
  await refuseOverlap(trx, {
    ...visit,
    customer_id,
    ...spanOf(assignments),
  });
  await visit.$query(trx).patch({ wanted_staff_id: wish.staffId, wanted_gender: wish.gender });
  await reassign(trx, visit, assignments, actor);
}
