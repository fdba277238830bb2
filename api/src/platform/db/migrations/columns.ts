// Released migrations are built from these, so a helper here may be added but never changed.
import type { Knex } from 'knex';

export { alterTable, createTable } from '../schema-steps';

type Table = Knex.TableBuilder;

/** Milliseconds since the epoch, which no driver or server setting can shift into another zone. */
export function instant(table: Table, name: string): Knex.ColumnBuilder {
  return table.bigInteger(name);
}

/** A day in IST, as `YYYY-MM-DD`. */
export function day(table: Table, name: string): Knex.ColumnBuilder {
  return table.string(name, 10);
}

export function reference(table: Table, name: string, target: string): Knex.ColumnBuilder {
  table.foreign(name).references('id').inTable(target);
  return table.integer(name).unsigned();
}

export function flag(table: Table, name: string): Knex.ColumnBuilder {
  return table.boolean(name).notNullable().defaultTo(false);
}

/** The id and creation time that most tables start with. */
export function record(table: Table): void {
  table.increments('id');
  instant(table, 'created_at').notNullable();
}
