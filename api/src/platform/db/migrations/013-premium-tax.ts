import type { Knex } from 'knex';
import { alterTable, createTable } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'invoices', (table) => {
    table.string('state_code', 2);
    table.text('tax_invoice');
  });

  // The last number of each financial year's tax invoices for Premium.
  await createTable(knex, 'premium_series', (table) => {
    table.increments('id');
    table.string('series', 12).notNullable().unique();
    table.integer('serial').notNullable();
  });
}
