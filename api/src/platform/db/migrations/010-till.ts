import type { Knex } from 'knex';
import { alterTable, createTable, day, flag, instant, record, reference } from './columns';

async function createProducts(knex: Knex): Promise<void> {
  await createTable(knex, 'products', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    table.string('name', 100).notNullable();
    table.text('name_key').notNullable();
    table.integer('price').notNullable();
    table.integer('cost');
    table.integer('gst_rate').notNullable();
    table.integer('next_gst_rate');
    day(table, 'next_gst_rate_on');
    table.string('hsn', 8);
    table.string('barcode', 64);
    table.integer('stock').notNullable().defaultTo(0);
    table.integer('low_stock').notNullable().defaultTo(2);
    instant(table, 'deleted_at');
    table.index(['salon_id', 'barcode']);
  });
}

async function createTax(knex: Knex): Promise<void> {
  await createTable(knex, 'tax_settings', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().unique();
    table.string('scheme', 20).notNullable();
    table.string('gstin', 15);
    table.string('legal_name', 120);
    table.string('prefix', 3);
    instant(table, 'tax_added_at');
  });

  // The prefixes that a salon has taken under a GSTIN: one for its bills and one for its credit notes.
  await createTable(knex, 'tax_prefixes', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('gstin', 15).notNullable();
    table.string('prefix', 4).notNullable();
    table.unique(['gstin', 'prefix']);
  });

  await createTable(knex, 'service_rates', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'service_id', 'services');
    table.integer('gst_rate').notNullable();
    table.string('sac', 8);
    day(table, 'starts_on').notNullable();
  });
}

async function createSales(knex: Knex): Promise<void> {
  await createTable(knex, 'sales', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'client_id', 'clients').index();
    table.string('client_name', 80);
    table.string('scheme', 20).notNullable();
    table.string('series', 12).notNullable();
    table.integer('serial');
    table.string('number', 20).notNullable();
    table.string('gstin', 15);
    table.text('issuer').notNullable();
    table.text('buyer');
    table.text('tenders').notNullable();
    for (const name of ['discount', 'credit', 'total', 'due', 'dues_paid']) table.integer(name).notNullable();
    day(table, 'work_day').notNullable();
    reference(table, 'sold_by', 'users');
    instant(table, 'voided_at');
    reference(table, 'voided_by', 'users');
    table.string('link_token', 48).unique();
    table.unique(['salon_id', 'series', 'serial']);
    table.index(['salon_id', 'created_at']);
    table.index(['salon_id', 'work_day']);
  });

  await createTable(knex, 'credit_notes', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'sale_id', 'sales').notNullable().index();
    table.string('series', 12).notNullable();
    table.integer('serial').notNullable();
    table.string('number', 20).notNullable();
    table.integer('total').notNullable();
    table.text('returned').notNullable();
    table.string('reason', 200);
    reference(table, 'given_by', 'users').notNullable();
    table.unique(['salon_id', 'series', 'serial']);
    table.index(['salon_id', 'created_at']);
  });

  // A refund or a void adds a negative copy of a line, so that any sum over this table is net.
  await createTable(knex, 'sale_lines', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'sale_id', 'sales').notNullable().index();
    table.string('entry', 10).notNullable();
    table.integer('position').notNullable();
    reference(table, 'credit_note_id', 'credit_notes');
    table.string('kind', 20).notNullable();
    reference(table, 'appointment_id', 'appointments').index();
    reference(table, 'service_id', 'services');
    reference(table, 'product_id', 'products');
    reference(table, 'gift_card_id', 'gift_cards');
    reference(table, 'staff_id', 'staff');
    table.string('staff_name', 80);
    table.string('name', 120).notNullable();
    for (const name of ['quantity', 'price', 'discount', 'credit', 'total'])
      table.integer(name).notNullable();
    table.integer('gst_rate');
    table.string('tax_code', 8);
    // The state's half is always the same.
    table.integer('cgst_paise').notNullable();
    table.index(['salon_id', 'created_at']);
  });
}

async function createLedgers(knex: Knex): Promise<void> {
  await createTable(knex, 'due_entries', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'client_id', 'clients').notNullable().index();
    reference(table, 'sale_id', 'sales').index();
    table.string('kind', 20).notNullable();
    table.integer('amount').notNullable();
    table.string('note', 200);
    reference(table, 'made_by', 'users').notNullable();
  });

  await createTable(knex, 'stock_entries', (table) => {
    record(table);
    reference(table, 'product_id', 'products').notNullable().index();
    table.string('kind', 20).notNullable();
    table.integer('quantity').notNullable();
    reference(table, 'sale_id', 'sales');
    table.string('note', 200);
    reference(table, 'made_by', 'users').notNullable();
  });

  await alterTable(knex, 'payments', (table) => {
    reference(table, 'sale_id', 'sales').index();
    reference(table, 'credit_note_id', 'credit_notes');
    reference(table, 'client_id', 'clients');
    reference(table, 'staff_id', 'staff');
    reference(table, 'corrects_id', 'payments').index();
    flag(table, 'reversal');
    table.string('category', 40);
    table.string('note', 200);
    table.index(['salon_id', 'created_at']);
    table.index(['salon_id', 'kind', 'staff_id', 'amount']);
  });
  await alterTable(knex, 'gift_card_entries', (table) => reference(table, 'sale_id', 'sales'));
  await alterTable(knex, 'gift_cards', (table) => instant(table, 'voided_at'));
}

async function createBooks(knex: Knex): Promise<void> {
  // A close covers its day's payments and sale lines up to these two ids.
  await createTable(knex, 'day_closes', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    day(table, 'day').notNullable();
    table.integer('last_payment_id').notNullable();
    table.integer('last_line_id').notNullable();
    for (const name of ['opening_cash', 'expected_cash', 'counted_cash', 'left_cash']) {
      table.bigInteger(name).notNullable();
    }
    table.string('reason', 80);
    table.string('note', 200);
    reference(table, 'closed_by', 'users').notNullable();
    instant(table, 'reopened_at');
    reference(table, 'reopened_by', 'users');
    table.index(['salon_id', 'day']);
  });

  await createTable(knex, 'opening_counts', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    day(table, 'day').notNullable();
    table.integer('amount').notNullable();
    reference(table, 'set_by', 'users').notNullable();
  });

  await createTable(knex, 'daily_totals', (table) => {
    table.increments('id');
    reference(table, 'salon_id', 'salons').notNullable();
    day(table, 'day').notNullable();
    table.text('totals', 'mediumtext').notNullable();
    table.text('client_ids', 'mediumtext').notNullable();
    table.unique(['salon_id', 'day']);
  });

  // The salons that have sales from before their totals were kept.
  await createTable(knex, 'salons_to_total', (table) => {
    table.increments('id');
    reference(table, 'salon_id', 'salons').notNullable().unique();
  });
}

export async function up(knex: Knex): Promise<void> {
  await createProducts(knex);
  await createTax(knex);
  await createSales(knex);
  await createLedgers(knex);
  await createBooks(knex);
  // Copies from `sale_lines`, for lists of visits. Without a foreign key MySQL adds them without copying the table.
  await alterTable(knex, 'appointments', (table) => {
    table.integer('sale_id').unsigned().index();
    table.integer('billed');
    table.index(['salon_id', 'status', 'starts_at', 'cancelled_late', 'total_price'], 'appointments_missed');
  });
}
