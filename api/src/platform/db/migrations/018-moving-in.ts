import type { Knex } from 'knex';
import { alterTable, createTable, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  // One for each booking line and balance that a file has brought, so that the file cannot bring it again.
  await createTable(knex, 'import_marks', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    table.string('kind', 20).notNullable();
    table.integer('record_id').unsigned().notNullable();
    table.string('line_hash', 64).notNullable();
    table.string('key_hash', 64).notNullable();
    table.integer('amount').notNullable();
    table.index(['salon_id', 'kind']);
  });

  await alterTable(knex, 'clients', (table) => table.string('old_id', 40));

  // A card's own code is unique on the whole site, and hard to guess. One from another system is neither.
  await alterTable(knex, 'gift_cards', (table) => {
    table.string('old_code', 40);
    table.string('old_code_key', 40);
    table.unique(['salon_id', 'old_code_key']);
  });
}
