import { formatRupees, type NewPayment, OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Emit } from '../../platform/events';
import { conflict } from '../../platform/http/refusals';
import type { UserRow } from '../identity';
import type { VisitRow } from '../visits';
import { alreadyFinal } from '../visits';
import { chargeInAll, chargesOf, linesOf, receiptsOf, refundableOn } from './bill';
import { PaymentRow } from './payment-rows';

/** Who takes the money and when. */
export interface Cashier {
  user: UserRow;
  now: number;
  emit: Emit;
}

async function refusePayment(trx: Knex, visit: VisitRow, { kind, amount }: NewPayment): Promise<void> {
  const held = await refundableOn(trx, visit);
  if (kind === 'advance') {
    if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
    const left = visit.total_price - held;
    if (amount > left) throw conflict('overpaid', `Only ${formatRupees(left)} is left to pay`, 'amount');
  }
  if (kind === 'tip' && visit.status !== 'completed') {
    throw conflict('wrong_status', 'A tip can be recorded only at checkout or after it');
  }
  if (kind === 'refund' && amount > held) {
    throw conflict('over_refunded', `At most ${formatRupees(held)} can be refunded`, 'amount');
  }
}

export async function addPayment(
  trx: Knex,
  visit: VisitRow,
  payment: NewPayment,
  { user, now }: Cashier,
): Promise<void> {
  const { kind, method } = payment;
  const amount = kind === 'refund' ? -payment.amount : payment.amount;
  await refusePayment(trx, visit, payment);

  const isCompleted = visit.status === 'completed';
  const [receipt] = isCompleted ? await receiptsOf(trx, visit) : [];
  await PaymentRow.query(trx).insert({
    appointment_id: visit.id,
    salon_id: visit.salon_id,
    receipt_id: receipt?.id ?? null,
    kind,
    method,
    amount,
    taken_by: user.id,
    created_at: now,
  });
  if (kind === 'refund' && isCompleted) {
    const lines = await linesOf(trx, visit);
    await chargeInAll(trx, lines, chargesOf(lines) + amount);
  }
}
