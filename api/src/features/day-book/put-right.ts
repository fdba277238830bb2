// A mistake is put right by new entries, in the book that is open. The caller holds the salon's lock.
import type { MoneyMethod } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../platform/http/refusals';
import { type Cashier, carryOver, type PaymentRow, recordMoney, SaleRow } from '../sales';
import { isCounted, openBookOf } from './book';
import { readEntry } from './entries';

type Change = Partial<Pick<PaymentRow, 'method' | 'amount' | 'reversal'>>;

/**
 * Adds changed copies of a payment, and returns the last. If the drawer has been counted since the mistake, that
 * count already showed the true cash, so one more entry keeps the copies from moving today's expected cash.
 */
async function addCopies(
  trx: Knex,
  payment: PaymentRow,
  changes: Change[],
  cashier: Cashier,
): Promise<PaymentRow> {
  const { id: corrects_id, salon_id } = payment;
  const { id: _id, ...columns } = payment;
  const copies: PaymentRow[] = [];
  for (const change of changes)
    copies.push(await recordMoney(trx, { ...columns, ...change, corrects_id }, cashier));

  const cash = copies.find(({ method }) => method === 'cash');
  if (cash && (await isCountedSince(trx, payment, cashier.now))) {
    await recordMoney(
      trx,
      { salon_id, kind: 'counted', method: 'cash', amount: -cash.amount, corrects_id },
      cashier,
    );
  }
  return copies.at(-1) as PaymentRow;
}

/** A corrected payment's money moved when the first of its line did. */
export async function isCountedSince(
  trx: Knex,
  payment: Pick<PaymentRow, 'id' | 'salon_id' | 'corrects_id'>,
  now: number,
): Promise<boolean> {
  if (!payment.corrects_id) return isCounted(trx, await openBookOf(trx, payment.salon_id, now), payment.id);
  return isCountedSince(trx, await trx('payments').where('id', payment.corrects_id).first(), now);
}

export async function correctMethod(
  trx: Knex,
  payment: PaymentRow,
  method: MoneyMethod,
  cashier: Cashier,
): Promise<PaymentRow> {
  if (!(await readEntry(trx, payment.id, true)).can_correct) {
    throw conflict('wrong_status', 'This payment has been corrected or taken back, or was not made in money');
  }
  if (method === payment.method) throw invalid('method', 'That is already its method');
  const right = await addCopies(
    trx,
    payment,
    [{ amount: -payment.amount, reversal: true }, { method }],
    cashier,
  );

  const visit = await trx('appointments').where('id', payment.appointment_id).first('sale_id');
  const saleId = payment.sale_id ?? visit?.sale_id;
  if (saleId) await carryOver(trx, await SaleRow.query(trx).findById(saleId).throwIfNotFound());
  return right;
}

export async function reverseEntry(trx: Knex, payment: PaymentRow, cashier: Cashier): Promise<PaymentRow> {
  if (!(await readEntry(trx, payment.id, true)).can_reverse) {
    throw conflict('wrong_status', 'Only a hand-written entry that still stands can be reversed');
  }
  return addCopies(trx, payment, [{ amount: -payment.amount, reversal: true }], cashier);
}
