import type { Knex } from 'knex';
import { inTurns } from './batches';

// Knex writes SQLite's many-row insert as a compound select, which holds at most 500 terms.
const BATCH = 500;

export async function insertMany(trx: Knex, table: string, rows: readonly object[]): Promise<void> {
  for await (const batch of inTurns(rows, BATCH)) await trx(table).insert(batch);
}
