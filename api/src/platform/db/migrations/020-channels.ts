import type { Knex } from 'knex';
import { alterTable, createTable, flag, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'outbox', (table) => {
    table.string('provider_id', 190).index();
    table.string('delivery', 20);
    table.text('fallback');
    instant(table, 'fell_back_at');
  });

  await alterTable(knex, 'users', (table) => instant(table, 'whatsapp_agreed_at'));

  // A salon's word that the holder of a number agreed to messages on WhatsApp.
  await createTable(knex, 'whatsapp_consents', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    table.string('phone', 20).notNullable();
    reference(table, 'recorded_by', 'users').notNullable();
    table.unique(['salon_id', 'phone']);
  });

  // The last STOP or START from each number.
  await createTable(knex, 'whatsapp_stops', (table) => {
    table.string('phone', 20).primary();
    flag(table, 'stopped');
    instant(table, 'said_at').notNullable();
  });

  // Each holds the start that it was said of, so a move leaves it behind.
  await alterTable(knex, 'appointments', (table) => {
    instant(table, 'reminded_for');
    instant(table, 'coming_for');
  });
}
