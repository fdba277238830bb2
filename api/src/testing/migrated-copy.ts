import { readConfig } from '../platform/config/config';
import { migrate } from '../platform/db/migrate';
import { openDatabase } from '../platform/db/open-database';
import { definitionsOf } from './releases/definitions';
import { kindOf, layOut } from './releases/recordings';
import { readEveryRow } from './snapshot';

/** What migrating made, by kind of database. It lasts as long as the worker. */
const templates = new Map();

/** Migrates a worker's first empty database, and makes each later one a copy of it, in a tenth of the time. */
export async function layOutMigrated(env) {
  const db = await openDatabase(readConfig(env), { migrates: false });
  try {
    if (templates.has(kindOf(db))) return await layOut(db, templates.get(kindOf(db)));
    await migrate(db);
    const rows = await readEveryRow(db);
    templates.set(kindOf(db), { definitions: await definitionsOf(db, Object.keys(rows)), rows });
  } finally {
    await db.destroy();
  }
}
