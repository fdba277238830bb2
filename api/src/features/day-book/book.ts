// Which rows are in a day's book. No row stores that: it follows from when the row was made and from the closes.
import { addDays, type Day, dayOf, instantAt, spanOfDays } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { sumIn } from '../../platform/db/sums';
import { type DayCloseRow, OpeningCountRow, standingCloses } from './book-rows';

export interface Book {
  salon_id: number;
  day: Day;
  close: DayCloseRow | undefined;
  /** The latest close of an earlier day. */
  before: DayCloseRow | undefined;
}

export async function bookOf(db: Knex, salon_id: number, day: Day): Promise<Book> {
  const [latest, earlier] = await standingCloses(db, salon_id).where('day', '<=', day).limit(2);
  return latest?.day === day
    ? { salon_id, day, close: latest, before: earlier }
    : { salon_id, day, close: undefined, before: latest };
}

/** The book that money goes into now: today's, or tomorrow's once today is closed. */
export async function openBookOf(db: Knex, salon_id: number, now: number): Promise<Book> {
  const today = await bookOf(db, salon_id, dayOf(now));
  return today.close ? bookOf(db, salon_id, addDays(today.day, 1)) : today;
}

const LAST_ID_OF = { payments: 'last_payment_id', sale_lines: 'last_line_id' } as const;
type Ledger = keyof typeof LAST_ID_OF;

/** A salon's rows from after a close, up to an instant. */
function rowsAfter(db: Knex, table: Ledger, close: DayCloseRow, until: number): Knex.QueryBuilder {
  const [start, end] = spanOfDays(close.day);
  return db(table)
    .where(`${table}.salon_id`, close.salon_id)
    .whereBetween(`${table}.created_at`, [start, until])
    .where((either) =>
      either.where(`${table}.created_at`, '>', end).orWhere(`${table}.id`, '>', close[LAST_ID_OF[table]]),
    );
}

/** The day's own rows up to its close, and those that came after the close of the day before. */
export function rowsIn(db: Knex, table: Ledger, { salon_id, day, close, before }: Book): Knex.QueryBuilder {
  const span = spanOfDays(day);
  const rows =
    before?.day === addDays(day, -1)
      ? rowsAfter(db, table, before, span[1])
      : db(table).where(`${table}.salon_id`, salon_id).whereBetween(`${table}.created_at`, span);
  return close ? rows.where(`${table}.id`, '<=', close[LAST_ID_OF[table]]) : rows;
}

/** The last time that somebody said what the drawer held, and the payments from then until the book's day. */
async function sinceLastCount(
  db: Knex,
  { salon_id, day, before }: Book,
): Promise<{ counted: number; since?: Knex.QueryBuilder }> {
  const until = instantAt(day) - 1;
  if (before) {
    const isYesterday = before.day === addDays(day, -1);
    return {
      counted: before.left_cash,
      since: isYesterday ? undefined : rowsAfter(db, 'payments', before, until),
    };
  }
  const count = await OpeningCountRow.query(db)
    .where({ salon_id })
    .where('day', '<=', day)
    .orderBy('id', 'desc')
    .first();
  if (!count) return { counted: 0 };
  return {
    counted: count.amount,
    since: db('payments')
      .where({ salon_id })
      .whereBetween('created_at', [instantAt(count.day), until]),
  };
}

export async function openingCashOf(db: Knex, book: Book): Promise<number> {
  if (book.close) return book.close.opening_cash;
  const { counted, since } = await sinceLastCount(db, book);
  return counted + (since ? await sumIn(since.where('method', 'cash'), 'amount') : 0);
}

/** The latest day before the book's whose money no count has taken in. What the bank paid is in no drawer. */
export async function unclosedDayBefore(db: Knex, book: Book): Promise<Day | null> {
  const { salon_id, day, before } = book;
  const { since } = await sinceLastCount(db, book);
  if (before && !since) return null;
  const payments = since ?? db('payments').where({ salon_id }).where('created_at', '<', instantAt(day));
  const last = await payments.whereNot('method', 'bank').orderBy('created_at', 'desc').first('created_at');
  if (!last) return null;
  const moved = dayOf(last.created_at);
  // Money that came after a close, on the close's own day, is in the next day's book.
  return moved === before?.day ? addDays(moved, 1) : moved;
}

/** Whether the drawer has been counted since a payment, so that the book's expected cash does not rest on it. */
export async function isCounted(db: Knex, book: Book, id: number): Promise<boolean> {
  const { since } = await sinceLastCount(db, book);
  return !(await rowsIn(db, 'payments', book).where({ id }).first()) && !(await since?.where({ id }).first());
}
