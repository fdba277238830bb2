import type { Movement, ReceiptContent } from '@nikhaar/contract';
import { letterheadOf } from '../features/sales';
import type { SalonRow } from '../features/salon';
import type { VisitItemRow, VisitRow } from '../features/visits';
import { addRow, type Draft } from './draft';

function paymentsFor({ random }: Draft, amount: number): Movement[] {
  const method = random.pick(['upi', 'upi', 'upi', 'cash', 'cash', 'card'] as const);
  const payment: Movement = { kind: 'payment', method, amount };
  return random.chance(0.15) ? [payment, { kind: 'tip', method, amount: random.pick([50, 100]) }] : [payment];
}

/** Checks out each completed visit of a salon at its quoted price. */
export function addTakings(
  draft: Draft,
  salon: Parameters<typeof letterheadOf>[0] & Pick<SalonRow, 'id' | 'owner_id'>,
): void {
  const visits = (draft.rows.appointments as VisitRow[])
    .filter((visit) => visit.salon_id === salon.id && visit.status === 'completed')
    .sort((one, other) => one.ends_at - other.ends_at);
  const lines = new Map(visits.map(({ id }): [number, ReceiptContent['lines']] => [id, []]));
  for (const { appointment_id, name, staff_name, price } of draft.rows.appointment_items as VisitItemRow[]) {
    lines.get(appointment_id)?.push({ name, staff_name, price });
  }
  const letterhead = letterheadOf(salon);

  for (const [at, { id, total_price: total, ends_at }] of visits.entries()) {
    const shared = { salon_id: salon.id, appointment_id: id, created_at: ends_at };
    const payments = paymentsFor(draft, total);
    const content = { salon: letterhead, lines: lines.get(id), discount: 0, credit: 0, total, payments };
    const receipt = addRow(draft, 'receipts', { ...shared, number: at + 1, discount: 0, total, content });
    for (const payment of payments) {
      addRow(draft, 'payments', { ...shared, ...payment, receipt_id: receipt.id, taken_by: salon.owner_id });
    }
  }
}
