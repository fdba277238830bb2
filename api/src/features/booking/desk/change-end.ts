import { MINUTE_MS, OPEN_STATUSES, type Override } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import { holdsOf, rangeOfHold } from '../../../schedule/holds';
import { subtract } from '../../../schedule/ranges';
import type { Actor } from '../../identity';
import type { VisitItemRow, VisitRow } from '../../visits';
import { alreadyFinal, endOfWork, holdVisit, recordEvent, spanOf } from '../../visits';
import { clashOf, refuseClash } from './clashes';
import { refuseOverlong, wholeMinute } from './place-at-desk';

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

  const last = visit.items.findLast((item) => endOfWork(item) === from) as VisitItemRow;
  if (to <= last.starts_at) throw invalid('ends_at', 'An appointment must end after its last service starts');
  refuseOverlong((to - visit.starts_at) / MINUTE_MS, 'ends_at');

  const held_until = last.held_until + to - from;
  const before = holdsOf(visit.items);
  await last.$query(trx).patch({ duration: (to - last.starts_at) / MINUTE_MS, held_until });
  // What it held already has been agreed to. A service that is cut short can lose its processing time, and so hold more.
  const added = holdsOf(visit.items).flatMap((hold) => {
    const own = before.filter(
      ({ staff_id, room_id }) => staff_id === hold.staff_id && room_id === hold.room_id,
    );
    return subtract(rangeOfHold(hold), own.map(rangeOfHold)).map(({ start, end }) => ({
      ...hold,
      starts_at: start,
      ends_at: end,
    }));
  });
  refuseClash(await clashOf(trx, visit.salon_id, added, { visitIds: [visit.id] }), change.override);
  await visit.$query(trx).patch({ ...spanOf(visit.items), sequence: visit.sequence + 1 });
  await holdVisit(trx, visit);
  await recordEvent(trx, visit, actor, to > from ? 'extended' : 'shortened', { from, to });
}
