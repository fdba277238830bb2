import type { Knex } from 'knex';
import { createTable, instant, record, reference } from './columns';

// Every amount is in whole rupees.
export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'gift_cards', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('code', 32).notNullable().unique();
    table.integer('amount').notNullable();
    table.integer('balance').notNullable().checkBetween([0, 100_000_000]);
    instant(table, 'expires_at').notNullable();
    table.string('recipient', 80);
    table.text('recipient_key');
    reference(table, 'holder_id', 'users').index();
  });

  // `content` is the whole receipt as it was issued.
  await createTable(knex, 'receipts', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'appointment_id', 'appointments').notNullable().index();
    table.integer('number').notNullable();
    table.integer('discount').notNullable();
    table.integer('total').notNullable();
    table.text('content').notNullable();
    table.string('idempotency_key', 200);
    table.string('request_hash', 64);
    table.unique(['salon_id', 'number']);
  });

  // A payment belongs to a visit (advance, payment, tip, refund) or to the sale of a gift card.
  await createTable(knex, 'payments', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'appointment_id', 'appointments');
    reference(table, 'gift_card_id', 'gift_cards');
    table.string('kind', 20).notNullable();
    table.string('method', 20).notNullable();
    table.integer('amount').notNullable();
    reference(table, 'taken_by', 'users').notNullable();
    reference(table, 'receipt_id', 'receipts');
    table.string('idempotency_key', 200);
    table.index(['salon_id', 'appointment_id', 'created_at']);
    // Reports add up payments from this alone.
    table.index(['appointment_id', 'kind', 'method', 'amount']);
  });

  await createTable(knex, 'gift_card_entries', (table) => {
    record(table);
    reference(table, 'gift_card_id', 'gift_cards').notNullable().index();
    table.string('kind', 20).notNullable();
    reference(table, 'appointment_id', 'appointments').index();
    table.integer('amount').notNullable();
  });

  // Referral credit. `friend_id` marks a reward, which each side gets once per friend and salon.
  await createTable(knex, 'credit_entries', (table) => {
    record(table);
    reference(table, 'user_id', 'users').notNullable();
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'friend_id', 'users');
    reference(table, 'appointment_id', 'appointments').notNullable().index();
    table.integer('amount').notNullable();
    table.unique(['user_id', 'salon_id', 'friend_id']);
  });

  await createTable(knex, 'invoices', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('status', 20).notNullable();
    table.integer('amount').notNullable();
    instant(table, 'period_starts_at');
    instant(table, 'period_ends_at');
    instant(table, 'paid_at');
  });
}
