import type { Knex } from 'knex';
import { createTable, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'settings', (table) => {
    table.string('name', 60).primary();
    table.text('value').notNullable();
  });

  await createTable(knex, 'users', (table) => {
    record(table);
    table.string('username', 60).notNullable();
    table.string('username_key').notNullable().unique();
    table.string('email', 254).notNullable().unique();
    instant(table, 'email_verified_at');
    table.string('password_hash');
    table.string('google_subject').unique();
    table.string('name', 80).notNullable();
    table.string('name_key').notNullable().defaultTo('');
    table.string('phone', 20);
    table.string('role', 20).notNullable();
    table.string('photo_url', 1000);
    table.boolean('wants_email').notNullable().defaultTo(true);
    table.boolean('wants_sms').notNullable().defaultTo(true);
    table.string('referral_code', 20).unique();
    reference(table, 'referred_by', 'users');
    instant(table, 'suspended_at');
    instant(table, 'closed_at');
    instant(table, 'erased_at');
  });

  await createTable(knex, 'sessions', (table) => {
    table.string('sid', 64).primary();
    reference(table, 'user_id', 'users').notNullable().index();
    instant(table, 'expire').notNullable().index();
  });

  // A sign-in that has gone to Google and not yet come back.
  await createTable(knex, 'google_sign_ins', (table) => {
    table.string('id', 64).primary();
    table.string('nonce', 64).notNullable();
    table.string('role', 20).notNullable();
    table.text('redirect');
    instant(table, 'expires_at').notNullable().index();
  });

  // Single-use links: password reset and address verification.
  await createTable(knex, 'user_tokens', (table) => {
    record(table);
    reference(table, 'user_id', 'users').notNullable().index();
    table.string('purpose', 30).notNullable();
    table.string('token_hash', 64).notNullable().unique();
    table.string('email', 254).notNullable();
    instant(table, 'expires_at').notNullable();
  });

  // An index on the expiry would let the hourly clean-up deadlock with a request that renews a row.
  await createTable(knex, 'throttles', (table) => {
    table.string('id', 64).primary();
    table.integer('tries').notNullable();
    instant(table, 'expires_at').notNullable();
  });

  await createTable(knex, 'admin_actions', (table) => {
    record(table);
    reference(table, 'admin_id', 'users').notNullable();
    table.string('action', 40).notNullable();
    table.string('subject_type', 20).notNullable();
    table.integer('subject_id').unsigned().notNullable();
    table.text('reason');
  });
}
