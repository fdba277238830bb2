import type { Knex } from 'knex';
import type { Backfill } from '../backfill';
import { alterTable } from './columns';

type Member = { id: number; service_ids: string };

/** Editing a member used to drop the deleted services that they were still booked for. */
async function restoreDeletedServices(trx: Knex, members: Member[]): Promise<void> {
  const booked: { staff_id: number; service_id: number }[] = await trx('appointment_items as item')
    .join('services', 'services.id', 'item.service_id')
    .join('appointments as visit', 'visit.id', 'item.appointment_id')
    .whereIn(
      'item.staff_id',
      members.map(({ id }) => id),
    )
    .whereNotNull('services.deleted_at')
    .whereIn('visit.status', ['pending', 'confirmed'])
    .distinct('item.staff_id', 'item.service_id');

  for (const { id, service_ids } of members) {
    const own: number[] = JSON.parse(service_ids);
    const lost = booked.filter((item) => item.staff_id === id && !own.includes(item.service_id));
    if (lost.length === 0) continue;
    const all = [...own, ...lost.map((item) => item.service_id)];
    await trx('staff')
      .where({ id })
      .update({ service_ids: JSON.stringify(all) });
  }
}

export async function up(knex: Knex, backfill: Backfill): Promise<void> {
  await alterTable(knex, 'users', (table) => {
    table.boolean('wants_review_invitations').notNullable().defaultTo(true);
  });
  await backfill('staff', restoreDeletedServices, (members) => members.whereNotNull('service_ids'));
}
