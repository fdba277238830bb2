import type { Knex } from 'knex';
import { alterTable, createTable, flag, instant, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'users', (table) => table.string('email', 254).nullable().alter());
  await alterTable(knex, 'users', (table) => table.string('verified_phone', 20).unique());

  await createTable(knex, 'phone_codes', (table) => {
    table.string('id', 64).primary();
    table.string('salt', 32).notNullable();
    table.string('code_hash', 64);
    instant(table, 'expires_at').notNullable();
    table.integer('wrong_guesses').notNullable().defaultTo(0);
    instant(table, 'guesses_until').notNullable().defaultTo(0);
  });

  await createTable(knex, 'verified_numbers', (table) => {
    table.string('phone', 20).primary();
    reference(table, 'user_id', 'users').notNullable().index();
    table.string('name_key').notNullable();
    instant(table, 'clients_since').notNullable();
    instant(table, 'used_at').notNullable();
  });

  await alterTable(knex, 'clients', (table) => {
    table.integer('linked_user_id').unsigned();
    flag(table, 'unlinked');
    table.index(['phone']);
  });

  await alterTable(knex, 'salons', (table) => flag(table, 'needs_verified_phone'));
}
