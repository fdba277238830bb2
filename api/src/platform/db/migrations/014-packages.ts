import type { Knex } from 'knex';
import { alterTable, createTable, day, instant, record, reference } from './columns';

function terms(table: Knex.TableBuilder): void {
  record(table);
  reference(table, 'salon_id', 'salons').notNullable().index();
  table.string('kind', 20).notNullable();
  table.string('name', 100).notNullable();
  reference(table, 'service_id', 'services');
  table.integer('percent_off');
  // Sittings, a wallet's rupees, or 1 for a membership.
  table.integer('size').notNullable();
}

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'packages', (table) => {
    terms(table);
    table.integer('price').notNullable();
    table.integer('valid_months').notNullable();
    instant(table, 'deleted_at');
  });

  await createTable(knex, 'client_packages', (table) => {
    terms(table);
    reference(table, 'client_id', 'clients').notNullable().index();
    reference(table, 'package_id', 'packages');
    reference(table, 'sale_id', 'sales').index();
    table.integer('paid');
    table.integer('remaining').notNullable();
    table.integer('worth').notNullable();
    day(table, 'expires_on');
    instant(table, 'voided_at');
  });

  await createTable(knex, 'package_entries', (table) => {
    record(table);
    reference(table, 'client_package_id', 'client_packages').notNullable().index();
    table.string('kind', 20).notNullable();
    table.integer('amount').notNullable();
    table.integer('worth').notNullable();
    reference(table, 'sale_id', 'sales').index();
    table.integer('position');
    day(table, 'expires_on');
    reference(table, 'made_by', 'users').notNullable();
  });

  await createTable(knex, 'package_shares', (table) => {
    record(table);
    reference(table, 'client_package_id', 'client_packages').notNullable();
    reference(table, 'client_id', 'clients').notNullable().index();
    table.unique(['client_package_id', 'client_id']);
  });

  await createTable(knex, 'package_links', (table) => {
    record(table);
    reference(table, 'client_id', 'clients').notNullable().index();
    table.string('token', 48).notNullable().unique();
  });

  // Without foreign keys MySQL adds these without copying the tables.
  await alterTable(knex, 'sales', (table) => {
    table.integer('bonus').notNullable().defaultTo(0);
    table.text('packages');
  });
  await alterTable(knex, 'sale_lines', (table) => {
    table.integer('client_package_id').unsigned();
    table.string('cover', 20);
    table.integer('sitting_paise').notNullable().defaultTo(0);
  });
  await alterTable(knex, 'payments', (table) => table.integer('client_package_id').unsigned());
}
