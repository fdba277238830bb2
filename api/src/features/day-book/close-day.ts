// The caller of each of these holds the salon's lock, so no money moves between the sum and the close.
import { type Closing, dayOf, formatDay, formatRupees } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { highestIn, sumIn } from '../../platform/db/sums';
import { groupBy } from '../../platform/group-by';
import { conflict, invalid } from '../../platform/http/refusals';
import { totalOf } from '../../platform/total-of';
import { type Cashier, PaymentRow, recordMoney } from '../sales';
import { bookOf, openingCashOf, rowsIn } from './book';
import { DayCloseRow, OpeningCountRow, standingCloses } from './book-rows';
import { isCountedSince } from './put-right';

const latestClose = (db: Knex, salonId: number): PromiseLike<DayCloseRow | undefined> =>
  standingCloses(db, salonId).first().limit(1);

export async function setOpening(
  trx: Knex,
  salon_id: number,
  amount: number,
  { user, now }: Cashier,
): Promise<void> {
  if (await latestClose(trx, salon_id)) {
    throw conflict(
      'day_closed',
      'Opening cash is what the last close left. Record cash put in or taken out instead',
    );
  }
  await OpeningCountRow.query(trx).insert({
    salon_id,
    day: dayOf(now),
    amount,
    set_by: user.id,
    created_at: now,
  });
}

function refuseCount(
  { counted_cash, expected_cash: shown, left_cash, reason }: Closing,
  expected: number,
): void {
  if (shown !== undefined && shown !== expected) {
    throw conflict(
      'book_changed',
      `Money has moved since this was shown. The drawer should now hold ${formatRupees(expected)}`,
    );
  }
  if ((left_cash ?? 0) > counted_cash)
    throw invalid('left_cash', 'The cash left cannot be more than was counted');
  const difference = counted_cash - expected;
  if (difference !== 0 && !reason) {
    throw invalid(
      'reason',
      `The drawer is ${formatRupees(Math.abs(difference))} ${difference < 0 ? 'short' : 'over'}. Give a reason`,
    );
  }
}

export async function closeBook(
  trx: Knex,
  salon_id: number,
  closing: Closing,
  { user, now }: Cashier,
): Promise<DayCloseRow> {
  const { date: day, counted_cash, left_cash, reason, note } = closing;
  if (day > dayOf(now)) throw invalid('date', 'A day cannot be closed before it has begun');
  const latest = await latestClose(trx, salon_id);
  if (latest && latest.day >= day) {
    throw conflict(
      'day_closed',
      `${formatDay(latest.day)} is already closed${latest.day > day ? ', and took this day in' : ''}`,
    );
  }

  const book = await bookOf(trx, salon_id, day);
  const opening_cash = await openingCashOf(trx, book);
  const expected_cash =
    opening_cash + (await sumIn(rowsIn(trx, 'payments', book).where('method', 'cash'), 'amount'));
  refuseCount(closing, expected_cash);
  return DayCloseRow.query(trx).insertAndFetch({
    ...{ salon_id, day, opening_cash, expected_cash, counted_cash, reason, note },
    left_cash: left_cash ?? counted_cash,
    last_payment_id: await highestIn(trx('payments'), 'id'),
    last_line_id: await highestIn(trx('sale_lines'), 'id'),
    closed_by: user.id,
    created_at: now,
  });
}

/** What came after the close on that day returns to its book. */
export async function reopenBook(trx: Knex, close: DayCloseRow, cashier: Cashier): Promise<void> {
  const { salon_id } = close;
  if (close.reopened_at) return;
  if ((await latestClose(trx, salon_id))?.id !== close.id)
    throw conflict('day_closed', 'Only the latest closed day can be reopened');
  await close.$query(trx).patch({ reopened_at: cashier.now, reopened_by: cashier.user.id });

  // Corrections made since leant on this count, which no longer stands.
  const offsets = await PaymentRow.query(trx)
    .where({ salon_id, kind: 'counted' })
    .where('id', '>', close.last_payment_id);
  for (const [corrects_id, own] of groupBy(offsets, (offset) => offset.corrects_id)) {
    const amount = -totalOf(own);
    if (amount === 0 || (await isCountedSince(trx, own[0], cashier.now))) continue;
    await recordMoney(
      trx,
      { salon_id, kind: 'counted', method: 'cash', amount, corrects_id, reversal: true },
      cashier,
    );
  }
}
