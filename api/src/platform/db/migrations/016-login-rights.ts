import type { Knex } from 'knex';
import { alterTable, createTable, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'memberships', (table) => table.boolean('may_refund').notNullable().defaultTo(true));
  await alterTable(knex, 'memberships', (table) => table.boolean('may_undo').notNullable().defaultTo(true));
  await alterTable(knex, 'memberships', (table) =>
    table.integer('max_discount_percent').notNullable().defaultTo(100),
  );

  // Not a role in `memberships`, where the previous release takes any row for a desk login.
  await createTable(knex, 'stylist_logins', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'staff_id', 'staff').notNullable().unique();
    reference(table, 'user_id', 'users').index();
    table.string('token_hash', 64).notNullable().unique();
    instant(table, 'expires_at').notNullable();
    instant(table, 'accepted_at');
  });
}
