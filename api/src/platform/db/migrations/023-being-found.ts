import type { Knex } from 'knex';
import { alterTable, createTable, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'salon_addresses', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('name', 40).notNullable().unique();
  });
  await alterTable(knex, 'appointments', (table) => table.string('found_by', 20));

  await alterTable(knex, 'staff', (table) => {
    table.string('about', 160);
    table.string('photo', 200);
    table.text('work');
  });
  // Images that no row names any more, until their files have left the store.
  await createTable(knex, 'discarded_images', (table) => {
    table.increments('id');
    table.string('image', 200).notNullable();
  });
}
