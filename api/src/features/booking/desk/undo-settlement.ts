import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { holdsOf } from '../../../schedule/holds';
import type { Actor } from '../../identity';
import type { SaleVoided } from '../../sales';
import { refuseIfShut, refuseWithout, TimeOffRow } from '../../salon';
import {
  holdVisit,
  loadVisit,
  recordEvent,
  settlementUndoing,
  settlementUndone,
  VisitEventRow,
  type VisitRow,
} from '../../visits';
import { clashOf } from './clashes';

/** Time that was blocked while the visit was still open has been agreed to, so only later blocks count. */
async function refuseBlockedSince(trx: Knex, visit: VisitRow, since: number): Promise<void> {
  for (const { staff_id, staff_name, starts_at, held_until } of visit.items) {
    const away = await TimeOffRow.query(trx)
      .where('created_at', '>=', since)
      .where('starts_at', '<', held_until)
      .where('ends_at', '>', starts_at)
      .findOne({ staff_id });
    if (!away) continue;
    const reason = away.kind === 'leave' ? 'is on leave' : 'has that time blocked';
    throw conflict('time_unavailable', `That time is no longer free. ${staff_name} ${reason}.`);
  }
}

export async function undoSettlement(trx: Knex, visit: VisitRow, actor: Actor): Promise<void> {
  const last = await VisitEventRow.query(trx)
    .where('appointment_id', visit.id)
    .whereIn('kind', ['completed', 'no_show', 'cancelled', 'undone'])
    .orderBy('id', 'desc')
    .first();
  if (last?.kind === 'undone') return;
  if (actor.user) await refuseWithout(trx, 'may_undo', visit.salon_id, actor.user);
  if (last?.side !== 'salon' || last.kind === 'cancelled') {
    throw conflict('nothing_to_undo', 'Only a completion or a no-show can be undone');
  }
  if (dayOf(last.created_at) !== dayOf(actor.now)) {
    throw conflict('too_late_to_undo', 'This can be undone only on the day on which it was marked');
  }
  await actor.emit(trx, settlementUndoing, { visit, actor });
  // A completed visit never let go of its time.
  const clash = visit.status === 'no_show' && (await clashOf(trx, visit.salon_id, holdsOf(visit.items)));
  if (clash) throw conflict('time_unavailable', `That time is no longer free. ${clash}`);
  await refuseBlockedSince(trx, visit, last.created_at);
  // A visit that is over can still be put right in the books.
  if (visit.ends_at > actor.now) refuseIfShut(visit.salon);

  const previous_status = visit.status;
  await visit
    .$query(trx)
    .patch({ status: last.details.previous_status ?? 'confirmed', sequence: visit.sequence + 1 });
  await holdVisit(trx, visit);
  await actor.emit(
    trx,
    settlementUndone,
    await recordEvent(trx, visit, actor, 'undone', { previous_status }),
  );
}

/** A completed visit always has a standing sale, so all of a void sale's visits open again. */
export async function reopenVisits(trx: Knex, { visitIds, actor }: SaleVoided): Promise<void> {
  for (const id of visitIds) {
    const visit = await loadVisit(trx, id);
    if (visit.status === 'completed') await undoSettlement(trx, visit, actor);
  }
}
