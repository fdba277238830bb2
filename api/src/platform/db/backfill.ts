import type { Knex } from 'knex';
import { beginStep, noteProgress } from './migration-log';

const BATCH_ROWS = 500;
const REPORTS = 20;

/** Takes a line of progress for the operator. */
export type Report = (line: string) => void;

/**
 * Gives `fill` every row of a table with an `id`, a batch at a time, or those that `narrow` selects. A batch
 * is one transaction with the note of how far the work has come, so each row is filled exactly once.
 */
export type Backfill = <Row extends { id: number }>(
  table: string,
  fill: (trx: Knex, rows: Row[]) => Promise<void>,
  narrow?: (query: Knex.QueryBuilder) => void,
) => Promise<void>;

export function backfillOf(db: Knex, migration: string, report: Report): Backfill {
  let steps = 0;
  return async (table, fill, narrow = (): void => {}) => {
    const step = { migration, step: ++steps };
    let lastId = await beginStep(db, step);
    const rest = (trx: Knex): Knex.QueryBuilder => trx(table).where('id', '>', lastId).where(narrow);
    const total = Number((await rest(db).count({ total: '*' }).first()).total);
    const reportEvery = Math.ceil(total / BATCH_ROWS / REPORTS);

    for (let batch = 1, done = 0; ; batch++) {
      const rows = await db.transaction(async (trx) => {
        const found = await rest(trx).orderBy('id').limit(BATCH_ROWS);
        if (found.length === 0) return found;
        await fill(trx, found);
        await noteProgress(trx, step, found.at(-1).id);
        return found;
      });
      if (rows.length === 0) return;
      lastId = rows.at(-1).id;
      done += rows.length;
      if (batch % reportEvery === 0 || done === total) report(`  ${table}: ${done} of ${total} rows`);
    }
  };
}
