import { dayOf, MINUTE_MS, OPEN_STATUSES, type Override, type WarnedVisit } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { TimeOffRow } from '../../db/models/member';
import { ReviewRow } from '../../db/models/review';
import { VisitEventRow, type VisitItemRow, type VisitRow } from '../../db/models/visit';
import { conflict, invalid } from '../../http/refusals';
import { nameVisit } from '../clients/name-visits';
import { withdrawReferralReward } from '../referrals/reward';
import { refuseIfShut } from '../salons/unlist';
import { type Actor, recordEvent } from '../visits/history';
import { reassign } from '../visits/move';
import { presentVisit } from '../visits/present';
import { alreadyFinal } from '../visits/status';
import { clashOf, refuseClash } from './clashes';
import { type DeskRequest, placeAtDesk, refuseOverlong, wholeMinute } from './place-at-desk';
import { loadRota } from './rota';
import { coverWarnings, wishWarnings } from './warnings';

type DeskMove = Partial<Pick<DeskRequest, 'date' | 'staff_id' | 'staff_ids'>> & { override?: Override };

export async function presentWarned(db: Knex, visit: VisitRow): Promise<WarnedVisit> {
  const rota = await loadRota(db, visit.salon, dayOf(visit.starts_at), dayOf(visit.ends_at));
  const warnings = [...coverWarnings(rota, visit.items), ...wishWarnings(visit, visit.items, rota.members)];
  return { ...presentVisit({ visit, side: 'salon' }), warnings };
}

/** The customer's wish stays stored, so that the next move is warned of it too. */
export async function moveAtDesk(trx: Knex, visit: VisitRow, move: DeskMove, actor: Actor): Promise<void> {
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  const { salon, items, starts_at } = visit;
  const request = { ...move, salon, quotes: items, date: move.date ?? starts_at, moving: visit };
  const { startsAt, assignments, clash } = await placeAtDesk(trx, request);

  const staysPut =
    startsAt === starts_at && items.every((item, at) => item.staff_id === assignments[at]?.staff_id);
  if (staysPut) return;
  refuseClash(clash, move.override);
  await reassign(trx, visit, assignments, actor);
}

/** Takes the end itself and not a number of minutes, so that a request sent twice adds them once. */
export async function changeEnd(
  trx: Knex,
  visit: VisitRow,
  change: { ends_at: number; override?: Override },
  actor: Actor,
): Promise<void> {
  const from = visit.ends_at;
  const to = wholeMinute(change.ends_at);
  if (to === from) return;
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);

  const last = visit.items.at(-1) as VisitItemRow;
  if (to <= last.starts_at) throw invalid('ends_at', 'An appointment must end after its last service starts');
  refuseOverlong((to - visit.starts_at) / MINUTE_MS, 'ends_at');

  const held_until = last.held_until + to - from;
  if (to > from) {
    const added = { staff_id: last.staff_id, starts_at: last.held_until, held_until };
    refuseClash(await clashOf(trx, [added], visit.id), change.override);
  }
  await last.$query(trx).patch({ duration: (to - last.starts_at) / MINUTE_MS, held_until });
  await visit.$query(trx).patch({ ends_at: to, sequence: visit.sequence + 1 });
  await recordEvent(trx, visit, actor, to > from ? 'extended' : 'shortened', { from, to });
}

/** Time that was blocked while the visit was still open has been agreed to, so only later blocks count. */
async function refuseBlockedSince(trx: Knex, visit: VisitRow, since: number): Promise<void> {
  for (const { staff_id, staff_name, starts_at, held_until } of visit.items.filter(({ added }) => !added)) {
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
  if (last?.side !== 'salon' || last.kind === 'cancelled') {
    throw conflict('nothing_to_undo', 'Only a completion or a no-show can be undone');
  }
  if (dayOf(last.created_at) !== dayOf(actor.now)) {
    throw conflict('too_late_to_undo', 'This can be undone only on the day on which it was marked');
  }
  if (await ReviewRow.query(trx).findOne({ appointment_id: visit.id })) {
    throw conflict('too_late_to_undo', 'The customer has reviewed this visit, so it stays completed');
  }
  // A completed visit never let go of its time.
  const clash = visit.status === 'no_show' && (await clashOf(trx, visit.items, visit.id));
  if (clash) throw conflict('time_unavailable', `That time is no longer free. ${clash}`);
  await refuseBlockedSince(trx, visit, last.created_at);
  // A visit that is over can still be put right in the books.
  if (visit.ends_at > actor.now) refuseIfShut(visit.salon);

  const previous_status = visit.status;
  await visit
    .$query(trx)
    .patch({ status: last.details.previous_status ?? 'confirmed', sequence: visit.sequence + 1 });
  await recordEvent(trx, visit, actor, 'undone', { previous_status });
  // A name that was corrected while the visit was settled belongs on its next receipt.
  await nameVisit(trx, visit, visit.client, actor);
  await withdrawReferralReward(trx, visit);
}
