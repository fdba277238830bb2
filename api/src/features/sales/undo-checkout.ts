import type { Knex } from 'knex';
import { conflict } from '../../platform/http/refusals';
import { refundCredit, refundGiftCards } from '../prepaid';
import type { VisitChange } from '../visits';
import { VisitItemRow } from '../visits';
import { paymentsOf, receiptsOf } from './bill';
import { PaymentRow } from './payment-rows';

/** Returns the money of a completed visit to how it stood before. Its advance stays, and so does its receipt. */
export async function undoCheckout(trx: Knex, { visit, actor, details }: VisitChange): Promise<void> {
  if (details.previous_status !== 'completed') return;
  const { user, now } = actor;
  const [receipt] = await receiptsOf(trx, visit);
  const taken = (await paymentsOf(trx, visit)).filter(
    // Some of the demo's visits were completed without a receipt.
    ({ kind, receipt_id }) => kind !== 'advance' && receipt_id === (receipt?.id ?? null),
  );
  if (taken.some(({ kind }) => kind === 'refund')) {
    throw conflict('too_late_to_undo', 'A refund has been given for this visit, so it stays completed');
  }

  for (const { id: _id, amount, ...payment } of taken) {
    const reversal = { amount: -amount, taken_by: user?.id, created_at: now };
    await PaymentRow.query(trx).insert({ ...payment, ...reversal });
  }
  await refundGiftCards(trx, visit, now);
  await refundCredit(trx, visit, now);
  await VisitItemRow.query(trx).delete().where({ appointment_id: visit.id, added: true });
  await VisitItemRow.query(trx).patch({ charged_price: null }).where('appointment_id', visit.id);
}
