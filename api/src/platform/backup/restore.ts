import type { Knex } from 'knex';
import { StartError } from '../config/config';
import type { Report } from '../db/backfill';
import { insertMany } from '../db/insert-many';
import { migrateTo } from '../db/migrate';
import { withStartLock } from '../db/start-lock';
import { setLastId, tableNames, withoutForeignKeys } from '../db/tables';
import type { Store } from '../store/store';
import { readArchive } from './archive';
import { clearUnused } from './clear-unused';
import { type Contents, FILE_ENTRY, ROWS_ENTRY } from './format';

async function load(trx: Knex, store: Store, path: string): Promise<void> {
  // The backup has its own copy of any row that a migration adds.
  for (const table of await tableNames(trx)) await trx(table).delete();

  for await (const { name, content } of readArchive(path)) {
    const key = FILE_ENTRY.exec(name)?.[1];
    if (key) await store.put(key, content);

    const table = ROWS_ENTRY.exec(name)?.[1];
    if (!table) continue;
    await insertMany(trx, table, JSON.parse(content.toString())).catch(({ message }: Error) => {
      // Knex puts the statement before the reason.
      const reason = message.slice(message.indexOf(' - ') + 1);
      throw new StartError(`No rows were restored, as the database refused those of ${table} ${reason}`);
    });
  }
}

/**
 * Fills an empty database from a verified backup, with all of its rows or none. They go into the tables that
 * they came from, and later migrations then run as in an upgrade. A server that starts meanwhile waits.
 */
export function restore(
  db: Knex,
  store: Store,
  path: string,
  contents: Contents,
  report?: Report,
): Promise<void> {
  return withStartLock(db, async () => {
    await clearUnused(db);
    await migrateTo(db, contents.migrations.length);
    // The counters come first, so that a restore that is cut off after its rows has nothing left to lose.
    for (const [table, { last_id }] of Object.entries(contents.tables)) {
      if (last_id > 0) await setLastId(db, table, last_id);
    }
    await withoutForeignKeys(db, (trx) => load(trx, store, path));
    await migrateTo(db, undefined, report);
  });
}
