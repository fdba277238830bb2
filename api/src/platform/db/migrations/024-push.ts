import type { Knex } from 'knex';
import { alterTable } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'sessions', (table) => {
    table.string('push_id', 64).index();
    table.text('push');
  });
}
