import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Knex } from 'knex';
import { StartError } from '../config/config';
import { connect } from '../db/connect';
import { isMysql } from '../db/dialect';
import { migrateTo, refuseNewerDatabase } from '../db/migrate';
import { LOG_TABLES, unfinishedMigration } from '../db/migration-log';
import { tableNames, withoutForeignKeys } from '../db/tables';

/** How many rows each table has in a new database. */
async function rowsOfNewDatabase(): Promise<Map<string, number>> {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-fresh-'));
  const fresh = connect({ dataDir });
  try {
    await migrateTo(fresh);
    const counts = new Map<string, number>();
    for (const table of await tableNames(fresh)) counts.set(table, (await fresh(table)).length);
    return counts;
  } finally {
    await fresh.destroy();
    await rm(dataDir, { recursive: true });
  }
}

async function notEmpty(db: Knex, table: string): Promise<StartError> {
  const advice = (await unfinishedMigration(db))
    ? 'A migration of it was cut off, and `nikhaar migrate` finishes it. Or restore'
    : 'Restore';
  return new StartError(
    `The database is not empty: ${table} has rows. ${advice} into a new DATA_DIR or a new MySQL database.`,
  );
}

/** All at once, so that a kill leaves either every table or none. */
function dropTables(db: Knex, tables: string[]): Promise<void> {
  return withoutForeignKeys(db, async (trx) => {
    if (isMysql(trx)) await trx.raw('drop table if exists ??', [tables]);
    else for (const table of tables) await trx.schema.dropTableIfExists(table);
  });
}

/**
 * Refuses a database that holds more than its migrations put there. Of any other it drops the product's
 * tables, which may be newer than a backup's, or half made.
 */
export async function clearUnused(db: Knex): Promise<void> {
  const present = await tableNames(db);
  if (present.length === 0) return;

  const seeded = await rowsOfNewDatabase();
  for (const table of present) {
    const allowed = seeded.get(table) ?? 0;
    if ((await db(table).limit(allowed + 1)).length > allowed) throw await notEmpty(db, table);
  }
  await refuseNewerDatabase(db);
  // Without its log, a table of the same name is some other program's.
  if (await db.schema.hasTable(LOG_TABLES[0])) await dropTables(db, [...seeded.keys(), ...LOG_TABLES]);
}
