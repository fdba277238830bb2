import { isMysql } from '../../platform/db/dialect';

/** The statements that make the tables, as the database itself gives them. */
export async function definitionsOf(db, tables) {
  if (!isMysql(db))
    return db('sqlite_master').whereIn('tbl_name', tables).whereNotNull('sql').orderBy('rowid').pluck('sql');
  const shown = await Promise.all(tables.map((table) => db.raw('show create table ??', [table])));
  // Which file holds a table is the server's setting, and no part of a migration.
  return shown.map(([[row]]) => row['Create Table'].replace(/\/\*!\d+ TABLESPACE .*?\*\/ /, ''));
}
