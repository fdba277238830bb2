import type { Knex } from 'knex';

// Knex writes SQLite's many-row insert as a compound select, which holds at most 500 terms.
const BATCH = 500;

export async function insertMany(trx: Knex, table: string, rows: readonly object[]): Promise<void> {
  for (let at = 0; at < rows.length; at += BATCH) await trx(table).insert(rows.slice(at, at + BATCH));
}
