import { randomBytes } from 'node:crypto';
import { type DepositRules, shareOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../platform/code';

/** Services that cost this much or more take a deposit. */
const COSTLY = 2000;
const PERCENT = 20;

interface Booking {
  id: number;
  customer_id: number;
  total_price: number;
  created_at: number;
}

async function addClaimed(
  trx: Knex,
  salon_id: number,
  upi_id: string,
  visit: Booking,
  now: number,
): Promise<void> {
  const amount = shareOf(visit.total_price, PERCENT, 100);
  const [deposit_id] = await trx('deposits').insert({
    ...{ salon_id, upi_id, amount, customer_id: visit.customer_id, created_at: visit.created_at },
    code: `D${newCode(11)}`,
    token: randomBytes(16).toString('hex'),
    status: 'claimed',
  });
  await trx('deposit_payments').insert({
    ...{ salon_id, deposit_id, amount, method: 'upi', status: 'claimed' },
    reference: String(400_000_000_000 + visit.id * 7_654_321),
    created_at: Math.min(now, visit.created_at + 120_000),
  });
  await trx('appointments').where('id', visit.id).update({ deposit_id, deposit_amount: amount });
}

/** The salons that have a UPI id ask for deposits on costly services and after a no-show. Each has a reference to check. */
export async function addDeposits(trx: Knex, demoCustomerId: number, now: number): Promise<void> {
  for (const { id: salon_id, upi_id } of await trx('salons').select('id', 'upi_id').whereNotNull('upi_id')) {
    const costly: number[] = await trx('services')
      .where({ salon_id })
      .where('price', '>=', COSTLY)
      .pluck('id');
    const rules: DepositRules = {
      every_visit: null,
      services: costly.map((service_id) => ({ service_id, amount: PERCENT, unit: 'percent' })),
      no_shows: { count: 1, amount: PERCENT, unit: 'percent' },
      notice_hours: 0,
    };
    await trx('deposit_rules').insert({ salon_id, rules: JSON.stringify(rules), created_at: now });

    const request: Booking | undefined = await trx('appointments')
      .where({ salon_id, status: 'pending' })
      .whereNot('customer_id', demoCustomerId)
      .whereNotExists(trx('payments').where('appointment_id', trx.ref('appointments.id')))
      .orderBy([{ column: 'total_price', order: 'desc' }, 'id'])
      .first();
    if (request) await addClaimed(trx, salon_id, upi_id, request, now);
  }
}
