import {
  BOOK_HEADINGS,
  type BookEntry,
  type DayBook,
  type DayClose,
  dayOf,
  isoOf,
  STORED_VALUE_KINDS,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { totalOf } from '../../platform/total-of';
import type { PaymentRow } from '../sales';
import { type Book, openingCashOf, rowsIn, unclosedDayBefore } from './book';
import { type DayCloseRow, standingCloses } from './book-rows';
import { isHandWritten, readEntries } from './entries';
import { tipsOwed } from './write-entry';

export async function presentClose(db: Knex, close: DayCloseRow): Promise<DayClose> {
  return {
    ...close,
    date: close.day,
    closed_by: (await db('users').where('id', close.closed_by).first('name')).name,
    closed_at: isoOf(close.created_at),
    reopened_at: close.reopened_at ? isoOf(close.reopened_at) : null,
  };
}

const totalBy = (entries: BookEntry[], method: string): number =>
  totalOf(entries.filter((entry) => entry.method === method));

function byMethod(entries: BookEntry[]): DayBook['by_method'] {
  return { cash: totalBy(entries, 'cash'), card: totalBy(entries, 'card'), upi: totalBy(entries, 'upi') };
}

/** The ledger keeps a wallet's or a gift card's refund as a negative sale, where it would hide behind the day's others. */
function headingOf({ kind, amount, reversal }: BookEntry): string {
  const isRefund = reversal ? amount > 0 : amount < 0;
  return isRefund && ['wallet_sale', 'gift_card_sale'].includes(kind) ? 'prepaid_refund' : kind;
}

/** A correction of the same day's payment stays under that payment's heading. */
function underHeadings(entries: BookEntry[]): BookEntry[] {
  const ids = new Set(entries.map(({ id }) => id));
  return entries.map((entry) => {
    const keepsKind = entry.kind === 'counted' || isHandWritten(entry as Pick<PaymentRow, 'kind'>);
    return keepsKind || !entry.corrects_id || ids.has(entry.corrects_id)
      ? { ...entry, kind: headingOf(entry) }
      : { ...entry, kind: 'correction' };
  });
}

async function tipsOf(db: Knex, salonId: number, entries: BookEntry[]): Promise<DayBook['tips']> {
  const owed = await tipsOwed(db, salonId);
  const members = await db('staff')
    .select('id', 'name')
    .whereIn('id', [...owed.keys()])
    .orderBy('id');
  return members
    .map(({ id, name }) => {
      const own = (kind: string): number =>
        totalOf(entries.filter((entry) => entry.kind === kind && entry.staff_id === id));
      return { staff_id: id, name, earned: own('tip'), given: -own('tip_payout'), owed: owed.get(id) ?? 0 };
    })
    .filter(({ earned, given, owed }) => earned || given || owed);
}

async function billsOf(db: Knex, book: Book): Promise<Pick<DayBook, 'takings' | 'bills'>> {
  const { takings, issued, voided } = await rowsIn(db, 'sale_lines', book)
    .select(db.raw('sum(case when kind not in (?, ?) then total end) as takings', STORED_VALUE_KINDS))
    .select(
      db.raw(
        "sum(position = 0 and entry = 'sale') as issued, sum(position = 0 and entry = 'void') as voided",
      ),
    )
    .first();
  return { takings: takings ?? 0, bills: Math.max(0, issued - voided) };
}

export async function presentBook(db: Knex, book: Book, isOwner: boolean, now: number): Promise<DayBook> {
  const { salon_id, day, close } = book;
  const payments = rowsIn(db, 'payments', book)
    .whereIn('method', ['cash', 'card', 'upi', 'unrecorded', ...(isOwner ? ['bank'] : [])])
    .orderBy('payments.id');
  const entries = underHeadings(await readEntries(db, payments, isOwner));
  const by_method = byMethod(entries);
  const opening_cash = await openingCashOf(db, book);
  const latest = await standingCloses(db, salon_id).first().limit(1);
  const isCounted = latest !== undefined && latest.day >= day;
  return {
    date: day,
    opening_cash,
    expected_cash: opening_cash + by_method.cash,
    by_method,
    unrecorded: totalBy(entries, 'unrecorded'),
    headings: Object.keys(BOOK_HEADINGS).flatMap((kind) => {
      const own = entries.filter((entry) => entry.kind === kind);
      return own.length > 0 ? { kind, ...byMethod(own) } : [];
    }),
    ...(await billsOf(db, book)),
    tips: await tipsOf(db, salon_id, entries),
    entries,
    close: close ? await presentClose(db, close) : null,
    can_close: day <= dayOf(now) && !isCounted,
    can_reopen: isOwner && close !== undefined && close.id === latest?.id,
    can_set_opening: day === dayOf(now) && !latest,
    unclosed_day: isCounted ? null : await unclosedDayBefore(db, book),
  };
}
