import type { Knex } from 'knex';
import { alterTable, createTable, day, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await alterTable(knex, 'clients', (table) => {
    table.string('birthday', 5);
    table.integer('birth_year');
    day(table, 'visited_before_on');
    table.index(['salon_id', 'visited_before_on']);
  });

  await createTable(knex, 'client_notes', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'client_id', 'clients').notNullable().index();
    table.string('kind', 20).notNullable();
    day(table, 'day').notNullable();
    table.text('text').notNullable();
    reference(table, 'written_by', 'users').notNullable();
  });

  await createTable(knex, 'client_messages', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'client_id', 'clients').notNullable().index();
    table.string('reason', 20).notNullable();
    reference(table, 'opened_by', 'users').notNullable();
    table.index(['salon_id', 'client_id', 'created_at']);
  });

  // With these, the last visit and the spend of all a salon's clients are added up from indexes.
  await alterTable(knex, 'appointments', (table) =>
    table.index(['salon_id', 'client_id', 'status', 'starts_at', 'billed'], 'appointments_by_client'),
  );
  await alterTable(knex, 'sale_lines', (table) =>
    table.index(['salon_id', 'appointment_id', 'sale_id', 'kind', 'total'], 'sale_lines_by_visit'),
  );
}
