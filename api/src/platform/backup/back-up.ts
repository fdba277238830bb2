import type { Knex } from 'knex';
import { StartError } from '../config/config';
import { appliedMigrations, unfinishedMigration } from '../db/migration-log';
import { inSnapshot, lastIdOf, readTable, tableNames } from '../db/tables';
import type { Store } from '../store/store';
import { type AddEntry, writeArchive } from './archive';
import { CONTENTS, type Contents, FORMAT, HEADER, rows, STORE_FOLDERS } from './format';

const BATCH_ROWS = 500;
const READS_AT_ONCE = 8;
const RELEASE_LOCKS = 'remotes/locks/';

async function addNewFiles(store: Store, add: AddEntry, added: Set<string>): Promise<void> {
  for (const folder of STORE_FOLDERS) {
    const keys = (await store.list(folder)).filter(
      (key) => !added.has(key) && !key.startsWith(RELEASE_LOCKS),
    );
    while (keys.length > 0) {
      const reads = keys
        .splice(0, READS_AT_ONCE)
        .map(async (key) => ({ key, content: await store.get(key) }));
      for (const { key, content } of await Promise.all(reads)) {
        if (!content) continue;
        await add(`files/${key}`, content);
        added.add(key);
      }
    }
  }
}

async function addTables(trx: Knex, add: AddEntry): Promise<Contents['tables']> {
  const tables: Contents['tables'] = {};
  for (const table of await tableNames(trx)) {
    let count = 0;
    for await (const batch of readTable(trx, table, BATCH_ROWS)) {
      // A column of another type must fail now, not on the day of the restore.
      await add(`tables/${table}/${count}.json`, JSON.stringify(rows.parse(batch)));
      count += batch.length;
    }
    tables[table] = { rows: count, last_id: await lastIdOf(trx, table) };
  }
  return tables;
}

/**
 * Writes the database as it is at one instant, and the store. A file is stored before a row names it and
 * removed after, so files are copied on both sides of that instant: before it for those that are about to
 * go, and after it for those that have just come.
 */
export async function backUp(db: Knex, store: Store, path: string): Promise<Contents> {
  if ((await appliedMigrations(db)).length === 0)
    throw new StartError('This database holds no site to back up.');

  return writeArchive(path, async (add) => {
    await add(HEADER, JSON.stringify({ format: FORMAT }));
    const added = new Set<string>();
    await addNewFiles(store, add, added);
    // The first pass may have been long. This one leaves only a moment in which a file could come and go unseen.
    await addNewFiles(store, add, added);

    const contents = await inSnapshot(db, async (trx) => {
      const migrations = await appliedMigrations(trx);
      // Its tables would fit neither the release before it nor the one after.
      const unfinished = await unfinishedMigration(trx);
      if (unfinished)
        throw new StartError(
          `The migration ${unfinished} is unfinished. Run \`nikhaar migrate\`, then back up.`,
        );
      const taken_at = new Date().toISOString();
      await addNewFiles(store, add, added);
      return { taken_at, migrations, files: added.size, tables: await addTables(trx, add) };
    });
    await add(CONTENTS, JSON.stringify(contents, null, 2));
    return contents;
  });
}
