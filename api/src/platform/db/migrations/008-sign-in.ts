import type { Knex } from 'knex';
import type { Backfill } from '../backfill';
import { alterTable, createTable, instant, record, reference } from './columns';

export async function up(knex: Knex, backfill: Backfill): Promise<void> {
  await alterTable(knex, 'users', (table) => {
    instant(table, 'second_factor_at');
    table.string('totp_key', 64);
    table.integer('totp_step');
  });

  await createTable(knex, 'recovery_codes', (table) => {
    record(table);
    reference(table, 'user_id', 'users').notNullable().index();
    table.string('code_hash', 64).notNullable();
  });

  await alterTable(knex, 'sessions', (table) => {
    instant(table, 'created_at');
    instant(table, 'last_seen_at');
    table.string('device', 80);
  });

  await alterTable(knex, 'throttles', (table) => {
    table.integer('unsettled').notNullable().defaultTo(0);
    instant(table, 'settled_by');
  });

  // An address that was verified in the instant that its account was made has only Google's word for it. Outside
  // Gmail that holds only for a Workspace, which was not recorded. Such an account's next sign-in shows it.
  await backfill<{ id: number }>(
    'users',
    async (trx, rows) => {
      const ids = rows.map(({ id }) => id);
      await trx('users').whereIn('id', ids).update({ email_verified_at: null });
    },
    (users) =>
      users
        .whereNotNull('google_subject')
        .where('email_verified_at', knex.ref('created_at'))
        .whereNot('email', 'like', '%@gmail.com'),
  );
}
