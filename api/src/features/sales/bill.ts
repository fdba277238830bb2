import { type Bill, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { totalOf } from '../../platform/total-of';
import { creditAt } from '../prepaid';
import type { OwnVisit } from '../visits';
import { VisitItemRow, type VisitRow } from '../visits';
import { PaymentRow, ReceiptRow } from './payment-rows';
import { spread } from './spread';

export function paymentsOf(db: Knex, visit: VisitRow): PromiseLike<PaymentRow[]> {
  return PaymentRow.query(db).where('appointment_id', visit.id).orderBy('id');
}

/** Latest first. */
export function receiptsOf(db: Knex, visit: VisitRow): PromiseLike<ReceiptRow[]> {
  return ReceiptRow.query(db).where('appointment_id', visit.id).orderBy('id', 'desc');
}

/** The booked services, then those added at checkout. */
export function linesOf(db: Knex, visit: VisitRow): PromiseLike<VisitItemRow[]> {
  return VisitItemRow.query(db).where('appointment_id', visit.id).orderBy('position');
}

export const chargeOf = (line: VisitItemRow): number => line.charged_price ?? line.price;

export function chargesOf(lines: readonly VisitItemRow[]): number {
  return lines.reduce((sum, line) => sum + chargeOf(line), 0);
}

/** Makes the lines' charged prices, which reports read, add up to `total`. */
export async function chargeInAll(trx: Knex, lines: VisitItemRow[], total: number): Promise<void> {
  const shares = spread(total, lines.map(chargeOf));
  for (const [at, line] of lines.entries()) await line.$query(trx).patch({ charged_price: shares[at] });
}

/** What a gift card paid is left out, so that a refund cannot turn a card into cash. */
export async function refundableOn(db: Knex, visit: VisitRow): Promise<number> {
  const payments = await paymentsOf(db, visit);
  if (visit.status !== 'completed') return totalOf(payments.filter(({ kind }) => kind !== 'tip'));
  const charged = chargesOf(await linesOf(db, visit));
  return charged - totalOf(payments.filter(({ method }) => method === 'gift_card'));
}

export async function presentBill(db: Knex, { visit, side }: OwnVisit): Promise<Bill> {
  return {
    payments: (await paymentsOf(db, visit)).map((row) => ({ ...row, created_at: isoOf(row.created_at) })),
    receipts: (await receiptsOf(db, visit)).map(({ content, number, client_name, created_at }, age) => ({
      ...content,
      number,
      client_name: client_name ?? visit.client_name,
      issued_at: isoOf(created_at),
      void: age > 0 || visit.status !== 'completed',
    })),
    refundable: await refundableOn(db, visit),
    credit: await creditAt(db, visit.salon_id, visit.customer_id),
    upi_id: side === 'salon' ? visit.salon.upi_id : null,
  };
}
