import { daysFrom, type Report, type Takings } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import type { StoredTotals } from '../sales';
import { type ReportPeriod, sumOf } from './period';

export function takingsByDay({ first, last }: ReportPeriod, totals: readonly StoredTotals[]): Takings {
  const byDay = groupBy(totals, ({ day }) => day);
  const days = daysFrom(first, last).map((date) => {
    const own = byDay.get(date) ?? [];
    const amount = own.flatMap(({ sold }) => sold).reduce((sum, [, , each]) => sum + each, 0);
    return { date, amount, visits: sumOf(own, 'visits') };
  });
  return {
    amount: sumOf(days, 'amount'),
    visits: sumOf(days, 'visits'),
    counter_sales: sumOf(totals, 'counter_sales'),
    days,
  };
}

export function takingsByName(totals: readonly StoredTotals[]): Pick<Report, 'services' | 'others'> {
  const rows = new Map<string, Report['others'][number]>();
  for (const [kind, name, amount, count] of totals.flatMap(({ sold }) => sold)) {
    const row = rows.get(`${kind} ${name}`) ?? { kind, name, amount: 0, count: 0 };
    row.amount += amount;
    row.count += count;
    rows.set(`${kind} ${name}`, row);
  }
  const sorted = [...rows.values()].sort((a, b) => b.amount - a.amount || (a.name < b.name ? -1 : 1));
  return {
    services: sorted.filter(({ kind }) => kind === 'service'),
    others: sorted.filter(({ kind }) => kind !== 'service'),
  };
}

/** A member who was renamed stays one row, under the name on their last bill of the period. */
export async function takingsByMember(db: Knex, totals: readonly StoredTotals[]): Promise<Report['members']> {
  const days = totals.flatMap(({ salon_id, members }) =>
    members.map(([staff_id, amount, count, lineId]) => ({ salon_id, staff_id, amount, count, lineId })),
  );
  const rows = [...groupBy(days, ({ staff_id }) => staff_id).values()].map((own) => ({
    ...own[0],
    amount: sumOf(own, 'amount'),
    count: sumOf(own, 'count'),
    lineId: Math.max(...own.map(({ lineId }) => lineId)),
  }));
  const lines = await db('sale_lines')
    .select('id', 'staff_id', 'staff_name', 'second_staff_name')
    .whereIn(
      'id',
      rows.map(({ lineId }) => lineId),
    );
  function nameOf({ lineId, staff_id }: (typeof rows)[number]): string {
    const line = lines.find(({ id }) => id === lineId);
    return line.staff_id === staff_id ? line.staff_name : line.second_staff_name;
  }
  return rows
    .map((row) => ({ ...row, name: nameOf(row) }))
    .sort((a, b) => b.amount - a.amount || a.staff_id - b.staff_id);
}
