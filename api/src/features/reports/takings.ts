import { daysFrom, type Report, type Takings } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import type { StoredTotals } from '../sales';
import { type ReportPeriod, sumOf } from './period';

export function takingsByDay({ first, last }: ReportPeriod, totals: readonly StoredTotals[]): Takings {
  const byDay = groupBy(totals, ({ day }) => day);
  const days = daysFrom(first, last).map((date) => {
    const own = byDay.get(date) ?? [];
    const amount = own.reduce((sum, { sold }) => sold.reduce((more, line) => more + line[2], sum), 0);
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
  const rows: Report['others'] = [];
  const byName = new Map<string, Report['others']>();
  for (const { sold } of totals) {
    for (const [kind, name, amount, count] of sold) {
      const namesakes = byName.get(name) ?? [];
      const row = namesakes.find((each) => each.kind === kind);
      if (row) {
        row.amount += amount;
        row.count += count;
      } else {
        const first = { kind, name, amount, count };
        rows.push(first);
        byName.set(name, [...namesakes, first]);
      }
    }
  }
  const sorted = rows.sort((a, b) => b.amount - a.amount || (a.name < b.name ? -1 : 1));
  return {
    services: sorted.filter(({ kind }) => kind === 'service'),
    others: sorted.filter(({ kind }) => kind !== 'service'),
  };
}

/** A member who was renamed stays one row, under the name on their last bill of the period. */
export async function takingsByMember(db: Knex, totals: readonly StoredTotals[]): Promise<Report['members']> {
  const byId = new Map<number, Omit<Report['members'][number], 'name'> & { lineId: number }>();
  for (const { salon_id, members } of totals) {
    for (const [staff_id, amount, count, lineId] of members) {
      const row = byId.get(staff_id) ?? { salon_id, staff_id, amount: 0, count: 0, lineId };
      row.amount += amount;
      row.count += count;
      row.lineId = Math.max(row.lineId, lineId);
      byId.set(staff_id, row);
    }
  }
  const rows = [...byId.values()];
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
