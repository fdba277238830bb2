// Sorts what was handed over into what it pays for. It reads and stores nothing.
import { type Draw, formatRupees, type Order, spread, sumOf } from '@nikhaar/contract';
import { conflict, invalid } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import type { ClientPackageRow } from '../../packages';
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
  Partial<Pick<PaymentRow, 'staff_id'> & Pick<Offered, 'code' | 'field'> & { wallet: ClientPackageRow }>;

interface Owed {
  advance: number;
  due: number;
  dues_paid: number;
}

/** The desk sees a wallet at face value, so both sides count its bonus. */
function refuseMismatch({ total, bonus }: DrawnUp, paid: number, { advance, due, dues_paid }: Owed): void {
  const toPay = total + bonus - advance + dues_paid;
  if (paid + due === toPay) return;
  const given = due
    ? `the payments and the due come to ${formatRupees(paid + due)}`
    : `the payments come to ${formatRupees(paid)}`;
  throw conflict('does_not_add_up', `${formatRupees(toPay)} is due, but ${given}`);
}

/** Money goes first to old dues, then to the gift cards, wallets and packages that are sold, and then to the rest. */
export function sortTenders(
  drawn: DrawnUp,
  offered: readonly Offered[],
  wallets: readonly Draw<ClientPackageRow>[],
  owed: Owed,
): Taken[] {
  const sold = (kind: string): number =>
    sumOf(drawn.lines.filter((line) => line.kind === kind).map(({ total }) => total));
  const excess = owed.advance - (drawn.total - sold('gift_card') - sold('wallet'));
  if (excess > 0) {
    throw conflict(
      'advance_too_large',
      `The advance is more than the bill. Refund ${formatRupees(excess)} of it first.`,
    );
  }
  const tenders = offered.flatMap(({ method, ...rest }) => (method === 'credit' ? [] : { ...rest, method }));
  refuseMismatch(drawn, totalOf(tenders), owed);

  const wanted = {
    due_payment: owed.dues_paid,
    gift_card_sale: sold('gift_card'),
    wallet_sale: sold('wallet'),
    package_sale: sold('package'),
    payment: Number.POSITIVE_INFINITY,
  };
  const taken = wallets.map(
    ({ from, worth }): Taken => ({ kind: 'payment', method: 'wallet', amount: worth, wallet: from }),
  );
  for (const tender of tenders.filter(({ method }) => method !== 'wallet')) {
    let left = tender.amount;
    for (const kind of Object.keys(wanted) as (keyof typeof wanted)[]) {
      const amount = kind === 'payment' || tender.method !== 'gift_card' ? Math.min(left, wanted[kind]) : 0;
      taken.push({ ...tender, kind, amount });
      wanted[kind] -= amount;
      left -= amount;
    }
  }
  if (wanted.due_payment + wanted.gift_card_sale + wanted.wallet_sale > 0) {
    throw invalid('payments', 'Gift cards, wallets and old dues must be paid for in cash, by card or by UPI');
  }
  return taken.filter(({ amount }) => amount > 0);
}

/** A tip that names nobody is shared equally by the members on the bill, or by the `team` if it has none. */
export function shareTips(
  { lines }: Pick<DrawnUp, 'lines'>,
  tips: Order['tips'],
  team: readonly number[] = [],
): Taken[] {
  const served = lines.filter(({ kind, staff_id }) => kind === 'service' && staff_id);
  const onBill = [
    ...new Set((served.length > 0 ? served : lines).flatMap((line) => [line.staff_id, line.second_staff_id])),
  ].filter(Boolean);
  const everyone = onBill.length > 0 ? onBill : team;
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
