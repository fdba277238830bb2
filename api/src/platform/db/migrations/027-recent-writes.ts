import type { Knex } from 'knex';
import { alterTable } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'salons', (table) => table.string('recent_writes', 500).notNullable().defaultTo(''));
}
