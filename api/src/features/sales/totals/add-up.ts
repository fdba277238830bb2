// A day's totals, worked out from the ledgers. Reports read stored copies of these.

import { type Day, dayOf, STORED_VALUE_KINDS, shareOf, spanOfDays } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { midnightOf } from '../../../platform/db/sums';
import { HELD_MS } from '../../visits';
import { TAKINGS_KINDS } from '../statement';

/**
 * The work done on a day. A sale counts on its `work_day`, with all that later happened to it. A change to this
 * shape needs a migration that lists the salons in `salons_to_total`.
 */
export interface DayTotals {
  /** Completed visits, and standing sales that completed none. */
  visits: number;
  counter_sales: number;
  tips: number;
  due: number;
  written_off: number;
  methods: [method: string, amount: number][];
  sold: [kind: string, name: string, amount: number, count: number][];
  members: [staff_id: number, amount: number, services: number, last_line_id: number][];
  /** The time that completed visits held. */
  held: [staff_id: number, ms: number][];
}

type Range = [first: Day, last: Day];
type TotalsOf = (day: Day) => DayTotals;

function salesIn(db: Knex, salonId: number, range: Range): Knex.QueryBuilder {
  return db('sales')
    .where('sales.salon_id', salonId)
    .whereBetween('work_day', range)
    .select('work_day')
    .groupBy('work_day');
}

async function addLines(db: Knex, salonId: number, range: Range, totalsOf: TotalsOf): Promise<void> {
  const lines = (): Knex.QueryBuilder =>
    salesIn(db, salonId, range)
      .join('sale_lines as line', 'line.sale_id', 'sales.id')
      .whereNull('voided_at')
      .whereNotIn('line.kind', STORED_VALUE_KINDS)
      .sum({ amount: 'line.total' });
  const countWhere = (test: string): Knex.Raw =>
    db.raw(`sum(case when entry = 'sale' and ${test} then quantity else 0 end) as count`);

  for (const row of await lines()
    .select('kind', 'name', countWhere('true'))
    .groupBy('kind', 'name')
    .orderBy(['kind', 'name'])) {
    totalsOf(row.work_day).sold.push([row.kind, row.name, row.amount, row.count]);
  }
  const byMember = lines()
    .select('staff_id', countWhere("kind = 'service'"))
    .max({ last: 'line.id' })
    .whereNotNull('staff_id');
  for (const row of await byMember.groupBy('staff_id').orderBy('staff_id')) {
    totalsOf(row.work_day).members.push([row.staff_id, row.amount, row.count, row.last]);
  }
  // A package belongs to no visit, even on a visit's bill.
  const atCounter = db.raw(
    "count(distinct sales.id) - count(distinct case when appointment_id is not null and kind <> 'fee' then sales.id end) as count",
  );
  for (const row of await lines().select(atCounter)) totalsOf(row.work_day).counter_sales = row.count;
}

/** Moves the second member's part of each shared service to them. The service counts for both. */
async function shareLines(db: Knex, salonId: number, range: Range, totalsOf: TotalsOf): Promise<void> {
  const line = ['sale_id', 'position', 'staff_id', 'second_staff_id', 'second_share'];
  const shared = await salesIn(db, salonId, range)
    .join('sale_lines as line', 'line.sale_id', 'sales.id')
    .whereNull('voided_at')
    .whereNotNull('second_staff_id')
    .select(line)
    .sum({ amount: 'line.total' })
    .max({ count: 'quantity' })
    .max({ last: 'line.id' })
    .groupBy(line)
    .orderBy(['sale_id', 'position']);
  for (const row of shared) {
    const { members } = totalsOf(row.work_day);
    if (!members.some(([id]) => id === row.second_staff_id)) members.push([row.second_staff_id, 0, 0, 0]);
    const part = shareOf(row.amount, row.second_share, 100);
    totalsOf(row.work_day).members = members.map(([id, amount, count, last]) =>
      id === row.second_staff_id
        ? [id, amount + part, count + row.count, Math.max(last, row.last)]
        : [id, id === row.staff_id ? amount - part : amount, count, last],
    );
  }
}

async function addMoney(db: Knex, salonId: number, range: Range, totalsOf: TotalsOf): Promise<void> {
  const standing = (): Knex.QueryBuilder => salesIn(db, salonId, range).whereNull('voided_at');
  const byMethod = (query: Knex.QueryBuilder): Knex.QueryBuilder =>
    query
      .select('kind', 'method')
      .sum({ amount: 'payments.amount' })
      .groupBy('kind', 'method')
      .orderBy(['method', 'kind']);
  const payments = await byMethod(standing().join('payments', 'payments.sale_id', 'sales.id'));
  const advances = await byMethod(
    standing()
      .join('appointments as visit', 'visit.sale_id', 'sales.id')
      .join('payments', 'payments.appointment_id', 'visit.id')
      .whereNull('payments.sale_id'),
  );
  for (const { work_day, kind, method, amount } of [...payments, ...advances]) {
    if (kind === 'tip') totalsOf(work_day).tips += amount;
    if (TAKINGS_KINDS.includes(kind)) totalsOf(work_day).methods.push([method, amount]);
  }

  const dues = standing()
    .join('due_entries', 'due_entries.sale_id', 'sales.id')
    .select('kind')
    .sum({ amount: 'amount' });
  for (const { work_day, kind, amount } of await dues.groupBy('kind')) {
    totalsOf(work_day).due += amount;
    if (kind === 'written_off') totalsOf(work_day).written_off -= amount;
  }
}

async function addVisits(db: Knex, salonId: number, range: Range, totalsOf: TotalsOf): Promise<void> {
  const span = spanOfDays(...range);
  const rows = await db('appointments as visit')
    .join('appointment_items as item', 'item.appointment_id', 'visit.id')
    .where({ 'visit.salon_id': salonId, status: 'completed' })
    .whereBetween('visit.starts_at', span)
    .select(midnightOf(db, 'visit.starts_at', span[0]), 'staff_id')
    // Each visit has one first service. Counting distinct visits would need a sort.
    .select(db.raw(`sum(item.position = 0) as visits, sum(${HELD_MS}) as ms`))
    .groupBy('midnight', 'staff_id')
    .orderBy('staff_id');
  for (const { midnight, staff_id, visits, ms } of rows) {
    const totals = totalsOf(dayOf(midnight));
    totals.visits += visits;
    totals.held.push([staff_id, ms]);
  }
}

/** The totals of each day in the range that has any. */
export async function addUpDays(db: Knex, salonId: number, range: Range): Promise<Map<Day, DayTotals>> {
  const days = new Map<Day, DayTotals>();
  function totalsOf(day: Day): DayTotals {
    const none = { visits: 0, counter_sales: 0, tips: 0, due: 0, written_off: 0 };
    const totals = days.get(day) ?? { ...none, methods: [], sold: [], members: [], held: [] };
    days.set(day, totals);
    return totals;
  }
  for (const add of [addLines, shareLines, addMoney, addVisits]) await add(db, salonId, range, totalsOf);
  return days;
}
