import type { Knex } from 'knex';
import { createTable, flag, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'clients', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'user_id', 'users').index();
    table.string('name', 80).notNullable();
    table.string('name_key').notNullable();
    table.string('phone', 20);
    table.string('email', 254);
    table.text('notes');
    table.index(['salon_id', 'phone']);
    table.index(['salon_id', 'name_key']);
  });

  await createTable(knex, 'appointments', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'client_id', 'clients').notNullable();
    reference(table, 'customer_id', 'users');
    table.string('status', 20).notNullable();
    table.string('source', 20).notNullable();
    instant(table, 'starts_at').notNullable();
    instant(table, 'ends_at').notNullable();
    table.integer('total_price').notNullable();
    table.string('client_name', 80).notNullable();
    table.string('for_name', 80);
    table.text('note');
    reference(table, 'wanted_staff_id', 'staff');
    table.string('wanted_gender', 10);
    table.integer('cutoff_minutes').notNullable();
    flag(table, 'cancelled_late');
    // The UID and SEQUENCE of the visit's calendar event.
    table.string('uid', 36).notNullable();
    table.integer('sequence').notNullable().defaultTo(0);
    table.string('idempotency_key', 200);
    table.string('request_hash', 64);
    table.index(['salon_id', 'starts_at']);
    table.index(['salon_id', 'status', 'starts_at']);
    table.index(['client_id', 'status', 'starts_at']);
    table.index(['customer_id', 'starts_at']);
    table.unique(['customer_id', 'idempotency_key']);
  });

  // The name, price and lengths are copies, so that a later change to the menu leaves history alone.
  await createTable(knex, 'appointment_items', (table) => {
    table.increments('id');
    reference(table, 'appointment_id', 'appointments').notNullable();
    table.integer('position').notNullable();
    reference(table, 'service_id', 'services').notNullable();
    reference(table, 'staff_id', 'staff').notNullable();
    table.string('staff_name', 80).notNullable();
    table.string('name', 100).notNullable();
    table.integer('price').notNullable();
    flag(table, 'price_from');
    // After discounts and refunds. Without one, the service was charged as quoted.
    table.integer('charged_price');
    // Added to the bill at checkout. It was never booked, and holds no time.
    flag(table, 'added');
    table.integer('duration').notNullable();
    table.integer('cleanup_minutes').notNullable();
    instant(table, 'starts_at').notNullable();
    // When the member is free again: the end of the service, plus any clean-up that falls after it.
    instant(table, 'held_until').notNullable();
    table.unique(['appointment_id', 'position']);
    table.index(['staff_id', 'starts_at']);
  });

  await createTable(knex, 'appointment_events', (table) => {
    record(table);
    reference(table, 'appointment_id', 'appointments').notNullable().index();
    table.string('kind', 30).notNullable();
    table.string('side', 10).notNullable();
    reference(table, 'actor_id', 'users');
    table.text('details').notNullable();
  });

  await createTable(knex, 'reviews', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'customer_id', 'users').notNullable().index();
    reference(table, 'appointment_id', 'appointments').notNullable().unique();
    table.integer('rating').notNullable();
    table.text('comment');
    instant(table, 'edited_at');
    table.text('reply');
    instant(table, 'replied_at');
    table.text('report_reason');
    instant(table, 'reported_at').index();
    instant(table, 'hidden_at');
    table.index(['salon_id', 'created_at']);
    table.index(['created_at']);
  });
}
