import type { Knex } from 'knex';
import { createTable, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'outbox', (table) => {
    record(table);
    table.string('kind', 40).notNullable();
    table.string('channel', 10).notNullable();
    table.string('recipient', 254).notNullable();
    reference(table, 'user_id', 'users');
    reference(table, 'appointment_id', 'appointments').index();
    // Names the occasion, so that repeating a change sends nothing twice.
    table.string('once_key', 120).unique();
    table.text('payload', 'mediumtext').notNullable();
    table.string('status', 20).notNullable();
    instant(table, 'due_at').notNullable();
    table.integer('attempts').notNullable().defaultTo(0);
    table.string('leased_by', 64);
    instant(table, 'leased_until');
    table.text('last_error');
    instant(table, 'sent_at');
    table.index(['status', 'due_at']);
  });

  await createTable(knex, 'job_leases', (table) => {
    table.string('name', 60).primary();
    table.string('leased_by', 64).notNullable();
    instant(table, 'leased_until').notNullable();
  });

  // A feed for the whole salon, or for one member.
  await createTable(knex, 'calendar_feeds', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'staff_id', 'staff');
    table.string('token', 64).notNullable().unique();
  });

  await createTable(knex, 'contact_messages', (table) => {
    record(table);
    table.string('name', 80).notNullable();
    table.string('email', 254).notNullable();
    table.string('topic', 40).notNullable();
    table.text('message').notNullable();
    instant(table, 'handled_at');
  });
}
