// The caller of each of these holds the salon's lock.
import type { MoneyMethod } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../../platform/code';
import { sumIn } from '../../platform/db/sums';
import { conflict } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import type { VisitChange, VisitRow } from '../visits';
import { DepositPaymentRow, DepositRefundRow } from './deposit-rows';
import { heldOn, writeInBook } from './ledger';
import { loadDeposit, type Shared, tell } from './load';

interface Return extends Pick<DepositRefundRow, 'amount' | 'reason'> {
  payment: DepositPaymentRow;
  /** The visit that holds it as an advance. */
  visit?: VisitRow;
}

/** A link that the desk checked by hand has no payment id to refund. */
const isRefundable = ({ by_gateway, reference }: DepositPaymentRow, { deposit }: Shared): boolean =>
  by_gateway && reference !== deposit.code;

/**
 * Queues a refund through Razorpay, or lists one for the desk. Razorpay's leaves the day book at once, so that
 * nobody can also refund, keep or bill that money while it is on its way.
 */
export async function sendBack(
  trx: Knex,
  shared: Shared,
  { payment, amount, reason, visit }: Return,
  actor: Actor,
): Promise<void> {
  const { id: deposit_id, salon_id, code } = shared.deposit;
  const by_gateway = isRefundable(payment, shared);
  await DepositRefundRow.query(trx).insert({
    ...{ salon_id, deposit_id, deposit_payment_id: payment.id, amount, reason, created_at: actor.now },
    code: `${code}-${newCode(8)}`,
    status: by_gateway ? 'sending' : 'listed',
    check_at: by_gateway ? actor.now : null,
  });
  if (by_gateway) {
    await writeInBook(
      trx,
      shared,
      { kind: 'refund', method: payment.method, amount: -amount, by_gateway, visit },
      actor,
    );
  }
  await tell(trx, shared, by_gateway ? 'refunding' : 'owed', actor, amount);
}

/** How much of a visit's advance Razorpay can send back. The desk may have taken more by hand, or returned some. */
export async function gatewayPartOf(db: Knex, shared: Shared, visit: VisitRow): Promise<Return | undefined> {
  const received = await DepositPaymentRow.query(db).where({
    deposit_id: shared.deposit.id,
    status: 'received',
  });
  const payment = received.find((each) => isRefundable(each, shared));
  if (!payment) return undefined;
  const gone = await sumIn(db(DepositRefundRow.tableName).where('deposit_payment_id', payment.id), 'amount');
  const amount = Math.min(await heldOn(db, visit), visit.deposit_amount ?? 0, payment.amount - gone);
  return amount > 0 ? { payment, amount, reason: 'cancelled', visit } : undefined;
}

/** After any cancellation but a customer's late one. What came by UPI stays on the visit, where the desk's list finds it. */
export async function returnDeposit(trx: Knex, { visit, actor }: VisitChange): Promise<void> {
  if (!visit.deposit_id || visit.cancelled_late) return;
  const shared = await loadDeposit(trx, visit.deposit_id);
  if (shared.deposit.status !== 'paid') return;
  const part = await gatewayPartOf(trx, shared, visit);
  if (part) await sendBack(trx, shared, part, actor);
  const left = await heldOn(trx, visit);
  if (left > 0) await tell(trx, shared, 'owed', actor, left);
}

/** For a deposit that the salon could have kept. */
export async function refundByChoice(
  trx: Knex,
  shared: Shared,
  visit: VisitRow,
  actor: Actor,
): Promise<void> {
  const isOver = visit.status === 'cancelled' || visit.status === 'no_show';
  const part = isOver && (await gatewayPartOf(trx, shared, visit));
  if (!part) throw conflict('wrong_status', 'This appointment has no deposit for Razorpay to return');
  await sendBack(trx, shared, part, actor);
}

async function writeRefund(
  trx: Knex,
  shared: Shared,
  refund: DepositRefundRow,
  direction: 1 | -1,
  actor: Actor,
): Promise<void> {
  const { method } = await DepositPaymentRow.query(trx).findById(refund.deposit_payment_id).throwIfNotFound();
  const entry = { method, amount: direction * refund.amount, by_gateway: true, reversal: direction > 0 };
  await writeInBook(trx, shared, { kind: 'refund', ...entry }, actor);
}

/** Razorpay has not sent it, so it comes back into the day book and waits for the desk. */
export async function listForDesk(
  trx: Knex,
  shared: Shared,
  refund: DepositRefundRow,
  failure: string,
  actor: Actor,
): Promise<void> {
  if (refund.status !== 'sending') return;
  await refund.$query(trx).patch({ status: 'listed', failure: failure.slice(0, 300), check_at: null });
  await writeRefund(trx, shared, refund, 1, actor);
  await tell(trx, shared, 'owed', actor, refund.amount);
}

/** Word of success can come after the refund was given up as unanswered. */
export async function markProcessed(
  trx: Knex,
  shared: Shared,
  refund: DepositRefundRow,
  actor: Actor,
): Promise<void> {
  if (refund.status === 'listed') await writeRefund(trx, shared, refund, -1, actor);
  await refund.$query(trx).patch({ status: 'done', failure: null, check_at: null });
}

export async function settleByHand(
  trx: Knex,
  shared: Shared,
  refund: DepositRefundRow,
  method: MoneyMethod,
  actor: Actor,
): Promise<void> {
  if (refund.status === 'done') return;
  if (refund.status === 'sending') throw conflict('wrong_status', 'Razorpay is already sending this back');
  await refund.$query(trx).patch({ status: 'done' });
  await writeInBook(
    trx,
    shared,
    { kind: 'refund', method, amount: -refund.amount, by_gateway: false },
    actor,
  );
}
