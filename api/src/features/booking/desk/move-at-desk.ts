import { OPEN_STATUSES, type Override } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../../identity';
import type { VisitRow } from '../../visits';
import { alreadyFinal, reassign, staysPut } from '../../visits';
import { refuseClash } from './clashes';
import { type DeskRequest, placeAtDesk } from './place-at-desk';

export type DeskMove = Partial<
  Pick<DeskRequest, 'date' | 'staff_id' | 'staff_ids' | 'starts' | 'ignored'>
> & { override?: Override };

/** The customer's wish stays stored, so that the next move is warned of it too. */
export async function moveAtDesk(trx: Knex, visit: VisitRow, move: DeskMove, actor: Actor): Promise<void> {
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  const { salon, items, starts_at } = visit;
  const request = { ...move, salon, quotes: items, date: move.date ?? starts_at, moving: visit };
  const { assignments, clash } = await placeAtDesk(trx, request);

  if (staysPut(visit, assignments)) return;
  refuseClash(clash, move.override);
  await reassign(trx, visit, assignments, actor);
}
