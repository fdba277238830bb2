import { PAYMENT_METHODS, type PaymentMethod, type Report } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type ReportPeriod, sumOf, visitsIn } from './period';

function paymentsIn(db: Knex, period: ReportPeriod): Knex.QueryBuilder {
  return visitsIn(db, period).join('payments', 'payments.appointment_id', 'visit.id');
}

async function sumPaid(payments: Knex.QueryBuilder): Promise<number> {
  const [row]: { amount: number | null }[] = await payments.sum({ amount: 'payments.amount' });
  return row?.amount ?? 0;
}

/** Adds up to `takings`: whatever no payment accounts for was completed without a checkout. */
export async function takingsByMethod(
  db: Knex,
  period: ReportPeriod,
  takings: number,
): Promise<Report['methods']> {
  const paid: { method: PaymentMethod; amount: number }[] = await paymentsIn(db, period)
    .where('visit.status', 'completed')
    .whereNot('kind', 'tip')
    .select('method')
    .sum({ amount: 'payments.amount' })
    .groupBy('method');
  const all: Report['methods'] = [...paid, { method: 'unrecorded', amount: takings - sumOf(paid, 'amount') }];
  return PAYMENT_METHODS.flatMap((method) => all.filter((row) => row.method === method && row.amount !== 0));
}

export async function besideTakings(db: Knex, period: ReportPeriod): Promise<Report['beside_takings']> {
  const cardSales = db('payments')
    .whereIn('salon_id', period.salonIds)
    .whereBetween('created_at', period.span)
    .whereNull('appointment_id');
  return {
    tips: await sumPaid(paymentsIn(db, period).where('kind', 'tip')),
    advances: await sumPaid(paymentsIn(db, period).whereNot('visit.status', 'completed')),
    gift_cards_sold: await sumPaid(cardSales),
  };
}
