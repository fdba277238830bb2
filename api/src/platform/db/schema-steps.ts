// MySQL commits each change of a table by itself, so a migration that is cut off has made some of its changes.
// These two make only what is missing, which lets the migration run again from its start.
import type { Knex } from 'knex';
import { isAlreadyMade, isMysql } from './dialect';
import { lastIdOf, setLastId } from './tables';

async function runMissing(db: Knex, statements: Knex.Sql[]): Promise<void> {
  for (const { sql, bindings } of statements) {
    await db.raw(sql, bindings).catch((error: unknown) => {
      if (!isAlreadyMade(error)) throw error;
    });
  }
}

// Knex's types say that a schema builder gives one statement, and it gives a list.
function statementsOf(change: Knex.SchemaBuilder): Knex.Sql[] {
  return change.toSQL() as unknown as Knex.Sql[];
}

async function refuseStrangeTable(db: Knex, name: string, definition: string): Promise<void> {
  const columns = Object.keys(await db(name).columnInfo());
  if (columns.some((column) => !definition.includes(`\`${column}\``)))
    throw new Error(`it already has another program's table "${name}". Use an empty database.`);
}

/**
 * Text compares byte for byte on both databases, whatever the MySQL server's defaults are. Where case must
 * not matter, the application stores a folded copy in a `_key` column.
 */
export async function createTable(
  db: Knex,
  name: string,
  build: (table: Knex.CreateTableBuilder) => void,
): Promise<void> {
  if (!isMysql(db)) return db.schema.createTable(name, build);

  const statements = statementsOf(
    db.schema.createTable(name, (table) => {
      table.engine('InnoDB');
      table.charset('utf8mb4');
      table.collate('utf8mb4_0900_bin');
      build(table);
    }),
  );
  await refuseStrangeTable(db, name, statements[0]?.sql ?? '');
  await runMissing(db, statements);
}

export async function alterTable(
  db: Knex,
  name: string,
  build: (table: Knex.AlterTableBuilder) => void,
): Promise<void> {
  if (isMysql(db)) return runMissing(db, statementsOf(db.schema.alterTable(name, build)));

  // SQLite adds a foreign key by copying the table, and the copy would give out the ids of deleted rows again.
  const lastId = await lastIdOf(db, name);
  await db.schema.alterTable(name, build);
  if (lastId > 0) await setLastId(db, name, lastId);
}
