import { DAY_MS, PREMIUM_RUPEES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { monthAfter } from '../features/salon';

/** A month that was paid for three days ago. */
export async function addPremium(trx: Knex, salonId: number, now: number): Promise<void> {
  const paid_at = now - 3 * DAY_MS;
  const period_ends_at = monthAfter(paid_at);
  await trx('salons').where('id', salonId).update({ premium_until: period_ends_at });
  await trx('invoices').insert({
    salon_id: salonId,
    status: 'paid',
    amount: PREMIUM_RUPEES,
    period_starts_at: paid_at,
    period_ends_at,
    paid_at,
    created_at: paid_at,
  });
}
