import { type Checkout, formatRupees, type Movement, OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../platform/http/refusals';
import { totalOf } from '../../platform/total-of';
import { redeemGiftCard, spendCredit } from '../prepaid';
import type { VisitRow } from '../visits';
import { alreadyFinal, changeStatus } from '../visits';
import { chargeInAll, chargesOf } from './bill';
import { PaymentRow } from './payment-rows';
import { advancesOn, issueReceipt } from './receipt';
import type { Cashier } from './record-payment';
import { settleLines } from './settle-lines';

type Taken = Movement & { gift_card_id?: number };

async function payByGiftCard(trx: Knex, visit: VisitRow, order: Checkout, now: number): Promise<Taken[]> {
  const { gift_card_code: code, gift_card_amount: amount } = order;
  if (!code && !amount) return [];
  if (!code) throw invalid('gift_card_code', 'Gift card code is required');
  if (!amount) throw invalid('gift_card_amount', 'Enter how much to take from the gift card');
  const card = await redeemGiftCard(trx, visit, { code, amount, field: 'gift_card_code' }, now);
  return [{ kind: 'payment', method: 'gift_card', amount, gift_card_id: card.id }];
}

function refuseMismatch(total: number, advance: number, paid: number): void {
  if (advance > total) {
    const message = `The advance is more than the bill. Refund ${formatRupees(advance - total)} of it first.`;
    throw conflict('advance_too_large', message);
  }
  if (advance + paid !== total) {
    const message = `${formatRupees(total - advance)} is due, but the payments come to ${formatRupees(paid)}`;
    throw conflict('does_not_add_up', message);
  }
}

/** Any refusal rolls the caller's transaction back, so nothing of a checkout is ever half stored. */
export async function checkOut(
  trx: Knex,
  visit: VisitRow,
  order: Checkout,
  { user, now, emit }: Cashier,
): Promise<void> {
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);

  const lines = await settleLines(trx, visit, order);
  const discount = order.discount ?? 0;
  const credit = order.credit ?? 0;
  const total = chargesOf(lines) - discount - credit;
  if (total + credit < 0) throw invalid('discount', 'The discount is more than the bill');
  if (total < 0) throw invalid('credit', 'The referral credit is more than the bill');
  if (credit) await spendCredit(trx, visit, { amount: credit, field: 'credit' }, now);

  const advances = await advancesOn(trx, visit);
  const taken: Taken[] = [
    ...(await payByGiftCard(trx, visit, order, now)),
    ...order.payments.map((payment) => ({ ...payment, kind: 'payment' as const })),
  ];
  refuseMismatch(total, totalOf(advances), totalOf(taken));
  if (order.tip) taken.push({ kind: 'tip', method: order.tip_method, amount: order.tip });

  const sale = { lines, discount, credit, total, payments: [...advances, ...taken] };
  const receipt = await issueReceipt(trx, visit, sale, now);
  const shared = { salon_id: visit.salon_id, appointment_id: visit.id, receipt_id: receipt.id };
  for (const payment of taken) {
    await PaymentRow.query(trx).insert({ ...payment, ...shared, taken_by: user.id, created_at: now });
  }
  await chargeInAll(trx, lines, total);
  await changeStatus(trx, visit, 'completed', { side: 'salon', user, now, emit }, 'checkout');
}
