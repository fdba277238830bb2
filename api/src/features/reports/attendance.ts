import { OPEN_STATUSES, type Report, type VisitStatus } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { readServed } from '../sales';
import { type ReportPeriod, sumOf, visitsIn } from './period';

export const MISSED_STATUSES: readonly VisitStatus[] = ['cancelled', 'no_show'];

interface StatusTotals {
  status: VisitStatus;
  count: number;
  late: number;
  amount: number;
}

/** Most visits are completed, and the daily totals have counted those. */
export async function missedVisits(
  db: Knex,
  period: ReportPeriod,
  completed: number,
): Promise<Report['missed']> {
  const rows: StatusTotals[] = await visitsIn(db, period)
    .whereIn('status', [...OPEN_STATUSES, ...MISSED_STATUSES])
    .select('status')
    .count({ count: '*' })
    .sum({ late: 'cancelled_late', amount: 'total_price' })
    .groupBy('status');

  const withStatus = (...statuses: VisitStatus[]): StatusTotals[] =>
    rows.filter((row) => statuses.includes(row.status));
  return {
    cancelled: sumOf(withStatus('cancelled'), 'count'),
    cancelled_late: sumOf(withStatus('cancelled'), 'late'),
    no_shows: sumOf(withStatus('no_show'), 'count'),
    amount: sumOf(withStatus(...MISSED_STATUSES), 'amount'),
    out_of: completed + sumOf(rows, 'count'),
  };
}

/** Of the clients served in the period, those who had completed a visit before it, here or in an earlier system, are returning. */
export async function clientsServed(
  db: Knex,
  { salonIds, first, last }: ReportPeriod,
): Promise<Report['clients']> {
  const { before, within } = await readServed(db, salonIds, first, last);
  const movedIn = db('clients').whereIn('salon_id', salonIds).where('visited_before_on', '<', first);
  for (const id of await movedIn.pluck('id')) before.add(id);
  const returning = [...within].filter((id) => before.has(id)).length;
  return { new: within.size - returning, returning };
}
