import { DAY_MS, dayOf, daysFrom, type Report, type Takings } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { itemsIn, type ReportPeriod, sumOf } from './period';

function soldIn(db: Knex, period: ReportPeriod): Knex.QueryBuilder {
  return itemsIn(db, period)
    .where('visit.status', 'completed')
    .select(db.raw('sum(coalesce(item.charged_price, item.price)) as amount'));
}

export async function takingsByDay(db: Knex, period: ReportPeriod): Promise<Takings> {
  // The period starts at an IST midnight, so a remainder finds each visit's own without any date function.
  const midnight = db.raw('visit.starts_at - (visit.starts_at - ?) % ? as midnight', [
    period.span[0],
    DAY_MS,
  ]);
  const rows: { midnight: number; amount: number; visits: number }[] = await soldIn(db, period)
    .select(midnight)
    .countDistinct({ visits: 'visit.id' })
    .groupBy('midnight');

  const byDay = new Map(rows.map((row) => [dayOf(row.midnight), row]));
  const days = daysFrom(period.first, period.last).map((date) => {
    const { amount = 0, visits = 0 } = byDay.get(date) ?? {};
    return { date, amount, visits };
  });
  return { amount: sumOf(days, 'amount'), visits: sumOf(days, 'visits'), days };
}

export async function takingsByService(db: Knex, period: ReportPeriod): Promise<Report['services']> {
  return soldIn(db, period)
    .select('item.name')
    .count({ count: '*' })
    .groupBy('item.name')
    .orderBy([{ column: 'amount', order: 'desc' }, 'item.name']);
}

/** A member who was renamed stays one row, under the name on their last visit of the period. */
export async function takingsByMember(db: Knex, period: ReportPeriod): Promise<Report['members']> {
  const sold = soldIn(db, period)
    .select('item.staff_id', 'visit.salon_id')
    .count({ count: '*' })
    .max({ last_item_id: 'item.id' })
    .groupBy('item.staff_id', 'visit.salon_id');
  return db(sold.as('sold'))
    .join('appointment_items as last', 'last.id', 'sold.last_item_id')
    .select('sold.*', 'last.staff_name as name')
    .orderBy([{ column: 'amount', order: 'desc' }, 'sold.staff_id']);
}
