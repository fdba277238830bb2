import { addDays, type Day, dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { insertMany } from '../../../platform/db/insert-many';
import { transact } from '../../../platform/db/transaction';
import { addUpDays, type DayTotals } from './add-up';
import { servedIn } from './clients-served';

/** How many days are added up in one hold of a salon's lock. */
const DAYS_AT_ONCE = 31;

export interface TotalsRow {
  salon_id: number;
  day: Day;
  totals: string;
  client_ids: string;
}

/** What should be stored for a range of days. */
export async function rightRows(db: Knex, salon_id: number, range: [Day, Day]): Promise<TotalsRow[]> {
  const servedOn = await servedIn(db, salon_id, range);
  return [...(await addUpDays(db, salon_id, range))].map(([day, totals]) => ({
    salon_id,
    day,
    totals: JSON.stringify(totals),
    client_ids: servedOn(day),
  }));
}

/** The caller holds the salon's lock. */
export async function storeTotals(trx: Knex, salon_id: number, first: Day, last = first): Promise<void> {
  const rows = await rightRows(trx, salon_id, [first, last]);
  const old = await trx('daily_totals').where({ salon_id }).whereBetween('day', [first, last]).pluck('id');
  if (old.length > 0) await trx('daily_totals').whereIn('id', old).delete();
  await insertMany(trx, 'daily_totals', rows);
}

/** Ranges of days that together hold all of a salon's sales, completed visits and stored totals. */
export async function rangesWithWork(db: Knex, salon_id: number): Promise<[Day, Day][]> {
  const endsOf = async <Value>(rows: Knex.QueryBuilder, column: string): Promise<Value[]> =>
    Object.values<Value>(
      (await rows.where({ salon_id }).min({ first: column }).max({ last: column }).first()) ?? {},
    ).filter(Boolean);
  const days = [
    ...(await endsOf<Day>(db('sales'), 'work_day')),
    ...(await endsOf<Day>(db('daily_totals'), 'day')),
    ...(await endsOf<number>(db('appointments').where('status', 'completed'), 'starts_at')).map(dayOf),
  ].sort();
  const ranges: [Day, Day][] = [];
  for (let first = days[0]; first && first <= (days.at(-1) as Day); first = addDays(first, DAYS_AT_ONCE)) {
    ranges.push([first, addDays(first, DAYS_AT_ONCE - 1)]);
  }
  return ranges;
}

export async function isTotalled(db: Knex, salon_id: number): Promise<boolean> {
  return !(await db('salons_to_total').where({ salon_id }).first());
}

/** Adds up all of a salon's days. A sale that comes in between does its own day, so none is missed. */
export async function totalSalon(db: Knex, salon_id: number): Promise<void> {
  for (const range of await rangesWithWork(db, salon_id)) {
    await transact(db, { salonId: salon_id }, (trx) => storeTotals(trx, salon_id, ...range));
  }
  await db('salons_to_total').where({ salon_id }).delete();
}

export interface StoredTotals extends DayTotals {
  salon_id: number;
  day: Day;
}

/** Days from before totals were kept are added up when a salon's are first read, so that no upgrade waits for them. */
export async function readTotals(
  db: Knex,
  salonIds: number[],
  first: Day,
  last: Day,
): Promise<StoredTotals[]> {
  for (const id of salonIds) if (!(await isTotalled(db, id))) await totalSalon(db, id);
  const rows = await db('daily_totals')
    .select('salon_id', 'day', 'totals')
    .whereIn('salon_id', salonIds)
    .whereBetween('day', [first, last]);
  return rows.map(({ salon_id, day, totals }) => Object.assign(JSON.parse(totals), { salon_id, day }));
}
