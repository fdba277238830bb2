import type { Knex } from 'knex';
import { alterTable, createTable, flag, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'deposit_rules', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().unique();
    table.text('rules', 'mediumtext').notNullable();
  });

  await createTable(knex, 'razorpay_keys', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().unique();
    table.string('key_id', 60).notNullable();
    table.text('sealed').notNullable();
    instant(table, 'heard_at');
  });

  await createTable(knex, 'deposits', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'customer_id', 'users').notNullable();
    table.string('code', 20).notNullable().unique();
    table.string('token', 48).unique();
    table.integer('amount').notNullable();
    table.string('status', 20).notNullable();
    instant(table, 'due_at').index();
    table.string('upi_id', 100);
    flag(table, 'by_gateway');
    instant(table, 'link_asked_at');
    table.string('link_id', 60);
    table.string('link_url', 500);
    instant(table, 'check_at').index();
    table.index(['salon_id', 'status']);
  });

  await createTable(knex, 'deposit_payments', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'deposit_id', 'deposits').notNullable();
    flag(table, 'by_gateway');
    table.string('reference', 60).notNullable();
    table.string('method', 20).notNullable();
    table.integer('amount').notNullable();
    table.string('status', 20).notNullable();
    table.index(['salon_id', 'reference']);
    table.index(['salon_id', 'status']);
    table.index(['deposit_id']);
  });

  await createTable(knex, 'deposit_refunds', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'deposit_id', 'deposits').notNullable();
    reference(table, 'deposit_payment_id', 'deposit_payments').notNullable();
    table.string('code', 40).notNullable().unique();
    table.integer('amount').notNullable();
    table.string('reason', 20).notNullable();
    table.string('status', 20).notNullable();
    table.string('gateway_id', 60);
    table.string('failure', 300);
    instant(table, 'check_at').index();
    table.index(['salon_id', 'status']);
    table.index(['deposit_id']);
  });

  // Without a foreign key neither database copies the table.
  await alterTable(knex, 'appointments', (table) => {
    table.integer('deposit_id').unsigned().index();
    table.integer('deposit_amount');
    instant(table, 'deposit_due_at');
  });
  await alterTable(knex, 'payments', (table) => table.string('gateway', 20));
}
