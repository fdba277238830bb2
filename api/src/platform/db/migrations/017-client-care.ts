import type { Knex } from 'knex';
import { alterTable, day } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'clients', (table) => {
    table.string('birthday', 5);
    table.integer('birth_year');
    day(table, 'visited_before_on');
  });
}
