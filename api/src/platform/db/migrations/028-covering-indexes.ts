import type { Knex } from 'knex';
import { alterTable } from './columns';

/** Searches of a whole city, and of a salon's clients, then read no row. */
export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'salons', (table) => table.index(['city_key', 'revision']));
  await alterTable(knex, 'clients', (table) =>
    table.index(['salon_id', 'name_key', 'search_key', 'phone'], 'clients_by_search'),
  );
}
