import { MINUTE_MS, OPEN_STATUSES, type Override } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import type { Actor } from '../../identity';
import type { VisitItemRow, VisitRow } from '../../visits';
import { alreadyFinal, recordEvent } from '../../visits';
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
