import { isDeepStrictEqual } from 'node:util';
import { isMysql } from '../platform/db/dialect';

/** Every table's rows, by its name. */
export async function readEveryRow(db) {
  const tables = await (isMysql(db)
    ? db('information_schema.tables').whereRaw('table_schema = database()').pluck('TABLE_NAME')
    : db('sqlite_master').where('type', 'table').whereNot('name', 'like', 'sqlite%').pluck('name'));
  return Object.fromEntries(await Promise.all(tables.map(async (name) => [name, await db(name)])));
}

/** Makes one query that gives the rows of every table as one text a table, far sooner than reading each. */
async function digestOf(db, tables) {
  const gather = isMysql(db) ? 'json_arrayagg' : 'json_group_array';
  const parts = [];
  for (const name of tables) {
    const columns = Object.keys(await db(name).columnInfo());
    parts.push(
      db(name)
        .select(db.raw(`${gather}(json_array(??))`, [columns]))
        .as(name),
    );
  }
  const query = db.first(parts).toString();
  return async () => [await db.raw(query)].flat(2)[0];
}

/** Remembers every row, so that many tests can write to one set of fixtures without seeing each other. */
export async function takeSnapshot(db) {
  const saved = await readEveryRow(db);
  const tables = Object.keys(saved);
  const digest = await digestOf(db, tables);
  const before = await digest();

  /** Puts the rows back, and returns the names of the tables that had changed. */
  return async function restore() {
    const present = await digest();
    const changed = tables.filter((name) => !isDeepStrictEqual(present[name], before[name]));
    if (changed.length === 0) return changed;

    await db.transaction(async (trx) => {
      await trx.raw(isMysql(db) ? 'set foreign_key_checks = 0' : 'pragma defer_foreign_keys = on');
      for (const name of changed) {
        await trx(name).delete();
        if (saved[name].length > 0) await trx(name).insert(saved[name]);
      }
      if (isMysql(db)) await trx.raw('set foreign_key_checks = 1');
    });
    return changed;
  };
}
