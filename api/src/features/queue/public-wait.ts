// The wait is stored on the salon's row, so that a page of search results need not work out each salon's.
import type { Knex } from 'knex';
import { findSalon, isWaitKeptUp, type SalonRow } from '../salon';
import type { VisitTouched } from '../visits';
import { estimateQueue } from './estimate';

/** For whatever the desk does to its queue. The caller holds the salon's lock. */
export async function keepWaitUp(trx: Knex, salon: SalonRow, now: number): Promise<void> {
  if (!salon.shows_wait) return;
  const { next = null } = await estimateQueue(trx, salon, now);
  await salon.$query(trx).patch({ wait_until: next, wait_checked_at: now });
}

/** A booking or a bill changes the wait, but does not show that the desk is keeping its queue. */
export async function followDiary(trx: Knex, { visit, actor: { now } }: VisitTouched): Promise<void> {
  if (!isWaitKeptUp(visit.salon, now)) return;
  const salon = await findSalon(trx, visit.salon_id);
  const { next = null } = await estimateQueue(trx, salon, now);
  if (next !== salon.wait_until) await salon.$query(trx).patch({ wait_until: next });
}
