import type { Movement, ReceiptContent } from '@nikhaar/contract';
import { formatAddress } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { displayPhone } from '../../platform/phone';
import { totalOf } from '../../platform/total-of';
import type { SalonRow } from '../salon';
import type { VisitChange, VisitItemRow, VisitRow } from '../visits';
import { chargeOf, paymentsOf } from './bill';
import { ReceiptRow } from './payment-rows';

interface Sale extends Pick<ReceiptContent, 'discount' | 'credit' | 'total' | 'payments'> {
  /** With their prices before any discount. */
  lines: VisitItemRow[];
}

/** What was paid ahead of a visit that has no standing receipt, and what was given back of that. */
export async function advancesOn(db: Knex, visit: VisitRow): Promise<Movement[]> {
  return (await paymentsOf(db, visit)).filter(({ kind }) => kind === 'advance' || kind === 'refund');
}

export function letterheadOf(
  salon: Pick<SalonRow, 'name' | 'address' | 'locality' | 'city' | 'phone'>,
): ReceiptContent['salon'] {
  return { name: salon.name, address: formatAddress(salon), phone: displayPhone(salon.phone) };
}

/** The caller holds the salon's lock, which is what keeps the numbers free of gaps and repeats. */
export async function issueReceipt(
  trx: Knex,
  { id, salon }: VisitRow,
  { lines, payments, ...sums }: Sale,
  now: number,
): Promise<ReceiptRow> {
  const last = await ReceiptRow.query(trx).where('salon_id', salon.id).orderBy('number', 'desc').first();
  return ReceiptRow.query(trx).insert({
    salon_id: salon.id,
    appointment_id: id,
    number: (last?.number ?? 0) + 1,
    discount: sums.discount,
    total: sums.total,
    content: {
      ...sums,
      salon: letterheadOf(salon),
      lines: lines.map((line) => ({ name: line.name, staff_name: line.staff_name, price: chargeOf(line) })),
      payments: payments.map(({ kind, method, amount }) => ({ kind, method, amount })),
    },
    created_at: now,
  });
}

/** The receipt of a visit completed in one tap: the quoted prices, paid in a way that nobody recorded. */
export async function issuePlainReceipt(trx: Knex, { visit, actor, occasion }: VisitChange): Promise<void> {
  if (occasion === 'checkout') return;
  const { items: lines, total_price: total } = visit;
  const payments = await advancesOn(trx, visit);
  const amount = total - totalOf(payments);
  if (amount > 0) payments.push({ kind: 'payment', method: 'unrecorded', amount });
  await issueReceipt(trx, visit, { lines, discount: 0, credit: 0, total, payments }, actor.now);
}
