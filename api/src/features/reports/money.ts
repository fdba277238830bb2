import { PAYMENT_METHODS, type Report, VISIT_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { sumIn } from '../../platform/db/sums';
import type { StoredTotals } from '../sales';
import { type ReportPeriod, sumOf, visitsIn } from './period';

export async function moneyReceived(
  db: Knex,
  period: ReportPeriod,
  totals: readonly StoredTotals[],
): Promise<Pick<Report, 'methods' | 'from_wallets' | 'unpaid' | 'beside_takings'>> {
  const paid = totals.flatMap(({ methods }) => methods).map(([method, amount]) => ({ method, amount }));
  const advances = visitsIn(db, period)
    .whereIn(
      'status',
      VISIT_STATUSES.filter((status) => status !== 'completed'),
    )
    .join('payments', 'payments.appointment_id', 'visit.id')
    .where({ 'visit.sale_id': null, 'payments.sale_id': null });
  const sold = (kind: string): Promise<number> =>
    sumIn(
      db('payments')
        .whereIn('salon_id', period.salonIds)
        .where({ kind })
        .whereBetween('created_at', period.span),
      'amount',
    );
  return {
    methods: PAYMENT_METHODS.map((method) => ({
      method,
      amount: sumOf(
        paid.filter((row) => row.method === method),
        'amount',
      ),
    })).filter(({ amount }) => amount !== 0),
    from_wallets: sumOf(
      paid.filter(({ method }) => method === 'wallet'),
      'amount',
    ),
    unpaid: { due: sumOf(totals, 'due'), written_off: sumOf(totals, 'written_off') },
    beside_takings: {
      tips: sumOf(totals, 'tips'),
      advances: await sumIn(advances, 'payments.amount'),
      gift_cards_sold: await sold('gift_card_sale'),
      wallets_sold: await sold('wallet_sale'),
    },
  };
}
