import { clockOf, type DeskWaitlistEntry, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { displayPhone } from '../../platform/phone';
import type { WaitlistRow } from './waitlist-row';

type Named = { name: string; phone?: string | null };

/** A customer's answer has none of the desk's further fields, which its call leaves out. */
export async function presentEntries(
  db: Knex,
  entries: readonly WaitlistRow[],
  now: number,
): Promise<DeskWaitlistEntry[]> {
  async function namesIn(
    table: string,
    idsOf: (entry: WaitlistRow) => number | number[] | null,
    ...more: string[]
  ): Promise<Map<number | null, Named>> {
    const rows = await db(table)
      .select('id', 'name', ...more)
      .whereIn(
        'id',
        entries.flatMap((entry) => idsOf(entry) ?? []),
      );
    return new Map(rows.map((row) => [row.id, row]));
  }
  const salons = await namesIn('salons', (entry) => entry.salon_id);
  const services = await namesIn('services', (entry) => entry.service_ids);
  const members = await namesIn('staff', (entry) => entry.staff_id);
  const accounts = await namesIn('users', (entry) => entry.customer_id, 'phone');
  const clients = await namesIn('clients', (entry) => entry.client_id, 'phone');

  return entries.map(
    ({ id, salon_id, service_ids, staff_id, offer_starts_at, offer_expires_at, ...entry }) => {
      const { name, phone = null } = (accounts.get(entry.customer_id) ??
        clients.get(entry.client_id)) as Named;
      const isOnOffer = offer_starts_at && offer_expires_at && now < offer_expires_at;
      return {
        ...{ id, salon_id, service_ids, staff_id, name, phone, date: entry.day },
        salon_name: (salons.get(salon_id) as Named).name,
        services: service_ids.map((each) => (services.get(each) as Named).name),
        from: clockOf(entry.from_minute),
        to: clockOf(entry.to_minute),
        staff_name: members.get(staff_id)?.name ?? null,
        offer: isOnOffer ? { date: isoOf(offer_starts_at), expires_at: isoOf(offer_expires_at) } : null,
        phone_display: phone && displayPhone(phone),
        is_online: entry.customer_id !== null,
      };
    },
  );
}
