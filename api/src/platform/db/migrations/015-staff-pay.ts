import type { Knex } from 'knex';
import { alterTable, createTable, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'staff', (table) => {
    table.integer('salary');
    table.text('commission');
  });

  // Without a foreign key neither database copies the table.
  await alterTable(knex, 'sale_lines', (table) => {
    table.integer('second_staff_id').unsigned();
    table.string('second_staff_name', 80);
    table.integer('second_share');
  });

  await createTable(knex, 'commission_entries', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'staff_id', 'staff').notNullable();
    reference(table, 'line_id', 'sale_lines').notNullable();
    table.string('target_month', 7);
    for (const name of ['share', 'base_paise', 'rate', 'above_paise', 'above_rate', 'amount_paise']) {
      table.integer(name).notNullable();
    }
    table.unique(['line_id', 'staff_id']);
    table.index(['staff_id', 'created_at']);
  });

  await createTable(knex, 'paid_months', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'staff_id', 'staff').notNullable();
    table.string('month', 7).notNullable();
    for (const name of ['last_entry_id', 'last_payment_id', 'salary', 'tips_owed', 'carried']) {
      table.integer(name).notNullable();
    }
    table.string('carried_to', 7).notNullable();
    table.string('method', 20).notNullable();
    reference(table, 'tip_payment_id', 'payments');
    reference(table, 'paid_by', 'users').notNullable();
    table.unique(['staff_id', 'month']);
  });
}
