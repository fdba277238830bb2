import type { NewSalon } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Emit } from '../../../platform/events';
import { invalid } from '../../../platform/http/refusals';
import type { UserRow } from '../../identity';
import { salonFor } from '../access/access';
import { salonCopied } from '../events';
import { menuOf } from '../menu/menu';
import { RoomRow, ServiceRow } from '../menu/service-row';
import type { SalonRow } from '../salon-row';
import { reindexSalon } from './reindex';
import { insertSalon } from './save-salon';

/** What a branch takes over from a salon's own row, unless the caller gives another value. */
const SETTINGS = [
  'categories',
  'amenities',
  'business_hours',
  'booking_window_days',
  'min_notice_minutes',
  'cancel_cutoff_minutes',
  'auto_confirm',
  'referral_reward',
  'upi_id',
] as const satisfies (keyof SalonRow)[];

/** Returns the id of each service's copy, by the original's id. */
async function copyMenu(trx: Knex, from: SalonRow, to: SalonRow): Promise<Map<number, number>> {
  const copies = new Map<number, number>();
  const rooms = new Map<number | null, number>();
  for (const { id, name, count } of await RoomRow.query(trx).where('salon_id', from.id).orderBy('id'))
    rooms.set(
      id,
      (await RoomRow.query(trx).insert({ name, count, salon_id: to.id, created_at: to.created_at })).id,
    );
  for (const { id, ...service } of await menuOf(trx, from.id)) {
    const copy = await ServiceRow.query(trx).insert({
      ...service,
      room_id: rooms.get(service.room_id) ?? null,
      salon_id: to.id,
      created_at: to.created_at,
    });
    copies.set(id, copy.id);
  }
  return copies;
}

/** Adds a salon, empty or as a copy of another of the owner's. The caller holds that other salon's lock. */
export async function addSalon(
  trx: Knex,
  { copy_from_id, prefix, gstin, ...fields }: NewSalon,
  { user, now, emit }: { user: UserRow; now: number; emit: Emit },
): Promise<SalonRow> {
  if (!copy_from_id) {
    if (!prefix && !gstin) return insertSalon(trx, user, fields, now);
    const message = 'This is only for a copy of a salon. Set GST up once the salon has been created';
    throw invalid(prefix ? 'prefix' : 'gstin', message);
  }

  const from = await salonFor(trx, copy_from_id, user, 'owner');
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, from[name]]));
  const to = await insertSalon(trx, user, { ...settings, ...fields }, now);
  const serviceIds = await copyMenu(trx, from, to);
  await emit(trx, salonCopied, { from, to, serviceIds, prefix, gstin, now });
  return reindexSalon(trx, to);
}
