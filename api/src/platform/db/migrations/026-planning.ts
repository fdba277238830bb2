import type { Knex } from 'knex';
import { alterTable, createTable, day, flag, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'parties', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    instant(table, 'ready_by').notNullable();
  });
  await alterTable(knex, 'appointments', (table) => {
    instant(table, 'arrived_at');
    instant(table, 'started_at');
    table.integer('series_id').unsigned().index();
    table.integer('party_id').unsigned().index();
    table.integer('party_position');
  });

  await createTable(knex, 'queue_entries', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    day(table, 'day').notNullable();
    table.integer('number').notNullable();
    reference(table, 'client_id', 'clients').notNullable().index();
    table.text('service_ids').notNullable();
    table.integer('staff_id').unsigned();
    table.string('status', 10).notNullable();
    table.integer('appointment_id').unsigned();
    instant(table, 'ended_at');
    table.unique(['salon_id', 'day', 'number']);
  });
  await alterTable(knex, 'salons', (table) => {
    flag(table, 'shows_wait');
    instant(table, 'wait_until');
    instant(table, 'wait_checked_at');
  });

  await createTable(knex, 'waitlist_entries', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    table.integer('customer_id').unsigned().index();
    table.integer('client_id').unsigned();
    table.text('service_ids').notNullable();
    table.integer('staff_id').unsigned();
    day(table, 'day').notNullable();
    table.integer('from_minute').notNullable();
    table.integer('to_minute').notNullable();
    table.string('status', 10).notNullable();
    instant(table, 'offer_starts_at');
    instant(table, 'offer_expires_at');
    table.text('passed').notNullable();
    table.integer('offers_missed').notNullable().defaultTo(0);
    table.bigInteger('seen_revision');
    table.index(['salon_id', 'status']);
    table.index(['status', 'day']);
  });
}
