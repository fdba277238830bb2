// Sorts what was handed over into what it pays for. It reads and stores nothing.
import { formatRupees, type Order, spread, sumOf } from '@nikhaar/contract';
import { conflict, invalid } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import type { PaymentRow } from '../sale-rows';
import type { DrawnUp } from './draw-up';

export interface Offered {
  method: Order['payments'][number]['method'] | 'unrecorded';
  amount: number;
  code?: string | null;
  /** Blamed for a refusal. */
  field: string;
}

export type Taken = Pick<PaymentRow, 'kind' | 'method' | 'amount'> &
  Partial<Pick<PaymentRow, 'staff_id'> & Pick<Offered, 'code' | 'field'>>;

interface Owed {
  advance: number;
  due: number;
  dues_paid: number;
}

function refuseMismatch(total: number, paid: number, { advance, due, dues_paid }: Owed): void {
  const toPay = total - advance + dues_paid;
  if (paid + due === toPay) return;
  const given = due
    ? `the payments and the due come to ${formatRupees(paid + due)}`
    : `the payments come to ${formatRupees(paid)}`;
  throw conflict('does_not_add_up', `${formatRupees(toPay)} is due, but ${given}`);
}

/** Money goes first to old dues, then to the gift cards that are sold, and then to the bill. */
export function sortTenders({ lines, total }: DrawnUp, offered: readonly Offered[], owed: Owed): Taken[] {
  const cardsSold = sumOf(lines.filter(({ kind }) => kind === 'gift_card').map((line) => line.total));
  if (owed.advance > total - cardsSold) {
    const excess = formatRupees(owed.advance - total + cardsSold);
    throw conflict('advance_too_large', `The advance is more than the bill. Refund ${excess} of it first.`);
  }
  const tenders = offered.flatMap(({ method, ...rest }) => (method === 'credit' ? [] : { ...rest, method }));
  refuseMismatch(total, totalOf(tenders), owed);

  const wanted = {
    due_payment: owed.dues_paid,
    gift_card_sale: cardsSold,
    payment: Number.POSITIVE_INFINITY,
  };
  const taken: Taken[] = [];
  for (const tender of tenders) {
    let left = tender.amount;
    for (const kind of ['due_payment', 'gift_card_sale', 'payment'] as const) {
      const amount = kind === 'payment' || tender.method !== 'gift_card' ? Math.min(left, wanted[kind]) : 0;
      if (amount > 0) taken.push({ ...tender, kind, amount });
      wanted[kind] -= amount;
      left -= amount;
    }
  }
  if (wanted.due_payment + wanted.gift_card_sale > 0) {
    throw invalid('payments', 'Gift cards and old dues must be paid for in cash, by card or by UPI');
  }
  return taken;
}

/** A tip that names nobody is shared equally by the members on the bill. */
export function shareTips({ lines }: DrawnUp, tips: Order['tips']): Taken[] {
  const served = lines.filter(({ kind, staff_id }) => kind === 'service' && staff_id);
  const everyone = [
    ...new Set((served.length > 0 ? served : lines).flatMap((line) => [line.staff_id, line.second_staff_id])),
  ].filter(Boolean);
  return tips.flatMap(({ staff_id, method, amount }) => {
    const members = staff_id || everyone.length === 0 ? [staff_id ?? null] : everyone;
    return spread(
      amount,
      members.map(() => 1),
    )
      .map((share, at): Taken => ({ kind: 'tip', method, amount: share, staff_id: members[at] ?? null }))
      .filter((tip) => tip.amount > 0);
  });
}
