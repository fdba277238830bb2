import type { Knex } from 'knex';
import { isMysql } from './dialect';

export type Row = Record<string, unknown>;

/** Every table of the product's own, found by asking the database. */
export async function tableNames(db: Knex): Promise<string[]> {
  const names: string[] = await (isMysql(db)
    ? db('information_schema.tables')
        .whereRaw("table_schema = database() and table_type = 'BASE TABLE'")
        .pluck('TABLE_NAME')
    : db('sqlite_master').where('type', 'table').pluck('name'));
  return names.filter((name) => !/^(knex_migrations|sqlite_)/.test(name)).sort();
}

/** Runs `work` on the data as it is at its first read, while others go on writing. */
export function inSnapshot<Result>(db: Knex, work: (trx: Knex) => Promise<Result>): Promise<Result> {
  return db.transaction(work, isMysql(db) ? { isolationLevel: 'repeatable read' } : {});
}

/** A whole table, `size` rows at a time. */
export async function* readTable(trx: Knex, table: string, size: number): AsyncGenerator<Row[]> {
  if (isMysql(trx)) {
    let batch: Row[] = [];
    for await (const row of trx(table).stream()) {
      if (batch.push(row) < size) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
    return;
  }

  // Knex's stream for SQLite reads the whole result first.
  for (let last: unknown = Number.MIN_SAFE_INTEGER; ; ) {
    const rows: Row[] = await trx(table)
      .select('*', { _place: 'rowid' })
      .where('rowid', '>', last as number)
      .orderBy('rowid')
      .limit(size);
    if (rows.length === 0) return;
    last = rows.at(-1)?._place;
    yield rows.map(({ _place, ...row }) => row);
  }
}

/** The highest id that a table has given out, though its row may be gone. Zero if it has given none. */
export async function lastIdOf(db: Knex, table: string): Promise<number> {
  if (!isMysql(db)) return (await db('sqlite_sequence').where({ name: table }).first('seq'))?.seq ?? 0;
  // The figure in information_schema can be a day old.
  const [[definition]] = await db.raw('show create table ??', [table]);
  return Number(/^\) .*AUTO_INCREMENT=(\d+)/m.exec(definition['Create Table'])?.[1] ?? 1) - 1;
}

export async function setLastId(db: Knex, table: string, id: number): Promise<void> {
  if (isMysql(db)) {
    await db.raw('alter table ?? auto_increment = ?', [table, id + 1]);
    return;
  }
  await db('sqlite_sequence').where({ name: table }).delete();
  await db('sqlite_sequence').insert({ name: table, seq: id });
}

/** A transaction in which tables can be filled in any order. */
export async function withoutForeignKeys(db: Knex, work: (trx: Knex) => Promise<void>): Promise<void> {
  if (isMysql(db)) {
    return db.transaction(async (trx) => {
      await trx.raw('set foreign_key_checks = 0');
      await work(trx).finally(() => trx.raw('set foreign_key_checks = 1'));
    });
  }
  // SQLite ignores this inside a transaction. The pool's one connection carries it into the next.
  await db.raw('pragma foreign_keys = off');
  await db.transaction(work).finally(() => db.raw('pragma foreign_keys = on'));
}
