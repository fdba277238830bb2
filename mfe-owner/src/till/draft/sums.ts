import { type BillSums, formatRupees, sumBill, sumOf, type Till, taxWithin } from '@nikhaar/contract';
import type { Draft, DraftLine } from './draft';

/** What the server holds for the draft's visits and client. */
export interface Balances {
  advance: number;
  /** Referral credit that can be used. */
  credit: number;
  oldDue: number;
}

export interface Sums extends BillSums {
  advance: number;
  /** The part of the client's old due that is collected now. */
  oldDue: number;
  /** The bill less its advance, with the old due and without the tip. */
  payable: number;
  /** The part of `payable` that only cash, card or UPI can pay. */
  inMoney: number;
  toCollect: number;
}

export function sumDraft(draft: Draft, balances: Balances, credit = 0): Sums {
  const lines = draft.lines.map(({ price, quantity, off, kind }) => ({
    price,
    quantity,
    ...off,
    isStoredValue: kind === 'gift_card',
  }));
  const bill = sumBill(lines, draft.off, credit);
  const { advance } = balances;
  const oldDue = draft.collectsDue ? balances.oldDue : 0;
  const payable = bill.total - advance + oldDue;
  const storedValue = sumOf(
    lines.filter(({ isStoredValue }) => isStoredValue).map(({ price, quantity }) => price * quantity),
  );
  const inMoney = Math.max(0, Math.min(payable, storedValue + oldDue));
  return { ...bill, advance, oldDue, payable, inMoney, toCollect: Math.max(0, payable) + draft.tip.amount };
}

/** Why the bill cannot be issued as it stands. */
export function faultOf(sums: Sums): string | undefined {
  if (sums.discount > sums.discountable)
    return `The discount is ${formatRupees(sums.discount - sums.discountable)} more than the items.`;
  if (sums.advance <= sums.total) return undefined;
  return `The advance is ${formatRupees(sums.advance - sums.total)} more than the bill. Refund that much on the appointment's page first.`;
}

export interface TaxRow {
  rate: number;
  amount: number;
  /** Of each half, in paise. */
  half: number;
}

/** The GST within the bill by rate, worked out line by line as the invoice will be. */
export function taxRows({ services, products }: Till, lines: readonly DraftLine[], sums: BillSums): TaxRow[] {
  const rows = new Map<number, TaxRow>();
  for (const [at, { kind, itemId }] of lines.entries()) {
    // A booked service may have left the menu since, and then the others' rate is the best guess.
    const item =
      kind === 'service'
        ? (services.find(({ id }) => id === itemId) ?? services[0])
        : products.find(({ id }) => kind === 'product' && id === itemId);
    const rate = item?.gst_rate;
    const amount = sums.lines[at]?.total ?? 0;
    if (!rate || amount <= 0) continue;
    const row = rows.get(rate) ?? { rate, amount: 0, half: 0 };
    rows.set(rate, {
      rate,
      amount: row.amount + amount,
      half: row.half + taxWithin(amount, rate).cgst_paise,
    });
  }
  return [...rows.values()].sort((a, b) => a.rate - b.rate);
}
