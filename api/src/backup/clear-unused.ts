import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Knex } from 'knex';
import { connect } from '../db/connect';
import { appliedMigrations, migrateTo } from '../db/migrate';
import { tableNames } from '../db/tables';

/** A table that holds more than its migrations put there, judged against a new database with the same ones. */
export async function usedTable(db: Knex): Promise<string | undefined> {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-fresh-'));
  const fresh = connect({ dataDir });
  try {
    await migrateTo(fresh, (await appliedMigrations(db)).length);
    const known = await tableNames(fresh);
    for (const table of await tableNames(db)) {
      const seeded = known.includes(table) ? await fresh(table) : [];
      const held = await db(table).limit(seeded.length + 1);
      if (held.length > seeded.length) return table;
    }
    return undefined;
  } finally {
    await fresh.destroy();
    await rm(dataDir, { recursive: true });
  }
}
