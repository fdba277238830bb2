import pLimit from 'p-limit';
import type { Emit } from '../../platform/events';
import { groupBy } from '../../platform/group-by';
import type { Resources } from '../../platform/http/handle';

/** What a background job works with. */
export interface Job extends Pick<Resources, 'db' | 'config' | 'log' | 'clock'> {
  emit: Emit;
  signal?: AbortSignal;
}

export const BATCH = 200;
const AT_ONCE = 4;

/**
 * Works through rows that are due, salons side by side, so that one whose lock or gateway hangs holds up no other.
 * A salon's first failure ends its turn.
 */
export async function forEachDue<Row extends { id: number; salon_id: number }>(
  { log, signal }: Job,
  rows: Row[],
  work: (row: Row) => Promise<void>,
): Promise<void> {
  await pLimit(AT_ONCE).map([...groupBy(rows, ({ salon_id }) => salon_id).values()], async (own) => {
    try {
      for (const row of own) if (!signal?.aborted) await work(row);
    } catch (err) {
      log.error({ err, salon: own[0].salon_id }, 'Work on a deposit failed');
    }
  });
}

/** Moves a row's `check_at` on, and says whether this process was the one to do so. */
export async function takeTurn(
  { db }: Job,
  table: string,
  { id, check_at }: { id: number; check_at: number | null },
  next: number,
): Promise<boolean> {
  return (await db(table).where({ id, check_at }).update({ check_at: next })) > 0;
}
