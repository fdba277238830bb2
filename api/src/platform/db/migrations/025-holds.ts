import type { Knex } from 'knex';
import type { Backfill } from '../backfill';
import { alterTable, createTable, instant, record, reference } from './columns';

export async function up(knex: Knex, backfill: Backfill): Promise<void> {
  await createTable(knex, 'rooms', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('name', 60).notNullable();
    table.integer('count').notNullable();
  });
  await alterTable(knex, 'staff', (table) => table.text('prices'));
  await alterTable(knex, 'services', (table) => {
    table.integer('processing_after');
    table.integer('processing_minutes');
    table.integer('room_id').unsigned();
    table.integer('lowest_price');
  });
  await alterTable(knex, 'appointment_items', (table) => {
    table.integer('processing_after');
    table.integer('processing_minutes');
    table.integer('room_id').unsigned();
    table.integer('usual_price');
    table.integer('usual_duration');
  });

  // It has no foreign keys, which would each need an index of their own on a table that every booking writes.
  await createTable(knex, 'holds', (table) => {
    table.increments('id');
    table.integer('salon_id').unsigned().notNullable();
    table.integer('staff_id').unsigned();
    table.integer('room_id').unsigned();
    instant(table, 'starts_at').notNullable();
    instant(table, 'ends_at').notNullable();
    table.integer('appointment_id').unsigned().index();
    table.integer('offer_id').unsigned();
    table.index(['salon_id', 'starts_at']);
  });
  await backfill<{ id: number }>(
    'appointments',
    async (trx, visits) => {
      const held = trx('appointment_items as item')
        .join('appointments as visit', 'visit.id', 'item.appointment_id')
        .select('visit.salon_id', 'item.staff_id', 'item.starts_at', 'item.held_until', 'visit.id')
        .whereIn(
          'visit.id',
          visits.map(({ id }) => id),
        )
        .orderBy('item.id');
      await trx.raw('insert into holds (salon_id, staff_id, starts_at, ends_at, appointment_id) ?', [
        trx.raw(held.toQuery()),
      ]);
    },
    (visits) => visits.whereIn('status', ['pending', 'confirmed', 'completed']),
  );
}
