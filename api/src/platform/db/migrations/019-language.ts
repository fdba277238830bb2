import type { Knex } from 'knex';
import { alterTable } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'users', (table) => table.string('language', 8));
}
