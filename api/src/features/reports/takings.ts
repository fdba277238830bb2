import { DAY_MS, dayOf, daysFrom, type Report, type Takings } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { CHARGED, itemsIn, type ReportPeriod, sumOf } from './period';
import type { WorkTotals } from './work';

export async function takingsByDay(db: Knex, period: ReportPeriod): Promise<Takings> {
  // The period starts at an IST midnight, so a remainder finds each visit's own without any date function.
  const midnight = db.raw('visit.starts_at - (visit.starts_at - ?) % ? as midnight', [
    period.span[0],
    DAY_MS,
  ]);
  const rows: { midnight: number; amount: number; visits: number }[] = await itemsIn(db, period)
    .where('visit.status', 'completed')
    .select(midnight, db.raw(`sum(${CHARGED}) as amount`))
    // Each visit has one first service. Counting distinct visits would need a sort.
    .select(db.raw('sum(item.position = 0) as visits'))
    .groupBy('midnight');

  const byDay = new Map(rows.map((row) => [dayOf(row.midnight), row]));
  const days = daysFrom(period.first, period.last).map((date) => {
    const { amount = 0, visits = 0 } = byDay.get(date) ?? {};
    return { date, amount, visits };
  });
  return { amount: sumOf(days, 'amount'), visits: sumOf(days, 'visits'), days };
}

function soldBy<Key>(work: readonly WorkTotals[], keyOf: (work: WorkTotals) => Key): WorkTotals[] {
  const completed = work.filter(({ status }) => status === 'completed');
  return [...groupBy(completed, keyOf).values()].map((group) => ({
    ...group[0],
    count: sumOf(group, 'count'),
    amount: sumOf(group, 'amount'),
    last_item_id: Math.max(...group.map(({ last_item_id }) => last_item_id)),
  }));
}

export function takingsByService(work: readonly WorkTotals[]): Report['services'] {
  return soldBy(work, ({ name }) => name).sort((a, b) => b.amount - a.amount || (a.name < b.name ? -1 : 1));
}

/** A member who was renamed stays one row, under the name on their last visit of the period. */
export async function takingsByMember(db: Knex, work: readonly WorkTotals[]): Promise<Report['members']> {
  const sold = soldBy(work, ({ staff_id }) => staff_id);
  const lastItems = await db('appointment_items')
    .select('staff_id', 'staff_name')
    .whereIn(
      'id',
      sold.map(({ last_item_id }) => last_item_id),
    );
  const names = new Map(lastItems.map((item) => [item.staff_id, item.staff_name]));
  return sold
    .map((row) => ({ ...row, name: names.get(row.staff_id) }))
    .sort((a, b) => b.amount - a.amount || a.staff_id - b.staff_id);
}
