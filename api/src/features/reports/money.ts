import { PAYMENT_METHODS, type PaymentMethod, type Report, type VisitStatus } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type ReportPeriod, sumOf, visitsIn } from './period';

interface Paid {
  status: VisitStatus;
  kind: string;
  method: PaymentMethod;
  amount: number;
}

/** Adds up to `takings`: whatever no payment accounts for was completed without a checkout. */
function byMethod(paid: readonly Paid[], takings: number): Report['methods'] {
  const recorded = paid.filter(({ status, kind }) => status === 'completed' && kind !== 'tip');
  const all = [...recorded, { method: 'unrecorded', amount: takings - sumOf(recorded, 'amount') }];
  return PAYMENT_METHODS.map((method) => ({
    method,
    amount: sumOf(
      all.filter((row) => row.method === method),
      'amount',
    ),
  })).filter(({ amount }) => amount !== 0);
}

async function giftCardsSold(db: Knex, { salonIds, span }: ReportPeriod): Promise<number> {
  const [row]: { amount: number | null }[] = await db('payments')
    .whereIn('salon_id', salonIds)
    .whereNull('appointment_id')
    .whereBetween('created_at', span)
    .sum({ amount: 'amount' });
  return row?.amount ?? 0;
}

export async function moneyReceived(
  db: Knex,
  period: ReportPeriod,
  takings: number,
): Promise<Pick<Report, 'methods' | 'beside_takings'>> {
  const paid: Paid[] = await visitsIn(db, period)
    .join('payments', 'payments.appointment_id', 'visit.id')
    .select('status', 'kind', 'method')
    .sum({ amount: 'payments.amount' })
    .groupBy('status', 'kind', 'method');
  return {
    methods: byMethod(paid, takings),
    beside_takings: {
      tips: sumOf(
        paid.filter(({ kind }) => kind === 'tip'),
        'amount',
      ),
      advances: sumOf(
        paid.filter(({ status }) => status !== 'completed'),
        'amount',
      ),
      gift_cards_sold: await giftCardsSold(db, period),
    },
  };
}
