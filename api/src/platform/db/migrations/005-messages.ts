import type { Knex } from 'knex';
import { createTable, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'outbox', (table) => {
    record(table);
    table.string('kind', 40).notNullable();
    table.string('channel', 10).notNullable();
    table.string('recipient', 254).notNullable();
    reference(table, 'user_id', 'users').index();
    reference(table, 'appointment_id', 'appointments').index();
    table.text('payload', 'mediumtext').notNullable();
    table.string('status', 20).notNullable();
    instant(table, 'due_at').notNullable();
    table.integer('attempts').notNullable().defaultTo(0);
    instant(table, 'useless_at');
    table.text('last_error');
    instant(table, 'sent_at');
    table.index(['status', 'due_at']);
  });

  // What is still to happen to a visit with time alone: reminders, expiry, the invitation to review.
  await createTable(knex, 'visit_alarms', (table) => {
    table.increments('id');
    reference(table, 'appointment_id', 'appointments').notNullable().index();
    table.string('kind', 20).notNullable();
    instant(table, 'due_at').notNullable().index();
  });

  // A feed for the whole salon, or for one member.
  await createTable(knex, 'calendar_feeds', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'staff_id', 'staff');
    table.string('token_hash', 64).notNullable().unique();
  });

  // One row for each kind of error that a version of a remote has met.
  await createTable(knex, 'page_errors', (table) => {
    record(table);
    table.string('remote', 40).notNullable();
    table.string('version', 12).notNullable();
    table.string('side', 10).notNullable();
    table.integer('slot').notNullable();
    table.string('page', 200).notNullable();
    table.string('message', 300).notNullable();
    table.text('stack').notNullable();
    table.integer('count').notNullable();
    instant(table, 'last_seen_at').notNullable();
    table.unique(['remote', 'version', 'side', 'slot']);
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
