import {
  type BillSums,
  type DeskRights,
  discountOn,
  discountRefusal,
  drawOn,
  formatRupees,
  type LineToSum,
  STORED_VALUE_KINDS,
  sumBill,
  sumOf,
  type Till,
  taxWithin,
} from '@nikhaar/contract';
import { type Cover, coverOf, type Holdings, type LineCover, NO_HOLDINGS } from './cover';
import type { Draft, DraftLine } from './draft';

/** What the server holds for the draft's visits and client. */
export interface Balances {
  advance: number;
  /** Referral credit that can be used. */
  credit: number;
  oldDue: number;
  holdings?: Holdings;
}

export interface Sums extends BillSums {
  cover: Cover;
  /** At face value: what the client's wallets hold, could pay and do pay. `bonus` is the part of that which lowers `total`. */
  wallet: { holds: number; most: number; amount: number; bonus: number };
  /** The bill's discount in rupees, before a membership replaces any of it. */
  askedDiscount: number;
  advance: number;
  /** The part of the client's old due that is collected now. */
  oldDue: number;
  /** The bill less its advance and the wallet's payment, with the old due and without the tip. */
  payable: number;
  /** The part of `payable` that only cash, card or UPI can pay. */
  inMoney: number;
  toCollect: number;
}

/** As on the server, a price below the list's is a discount from it, and a sitting takes off all of it. */
function toSum(
  { price, listPrice, quantity, off, kind }: DraftLine,
  cover: LineCover | undefined,
): LineToSum {
  const full = Math.max(price, listPrice);
  const net = cover?.paidBy ? 0 : price * quantity - discountOn(price * quantity, off);
  return {
    price: full,
    quantity,
    discount: full * quantity - net,
    isStoredValue: STORED_VALUE_KINDS.includes(kind),
    memberPercent: cover?.membership?.percent_off,
  };
}

/** `room` is the part of the bill that a wallet may pay. */
function walletFor({ walletLimit }: Draft, { own }: Cover, room: number): Sums['wallet'] {
  const wallets = own.filter(({ kind }) => kind === 'wallet');
  const holds = sumOf(wallets.map(({ remaining }) => remaining));
  const most = Math.max(0, Math.min(holds, room));
  const amount = Math.min(most, walletLimit ?? most);
  return { holds, most, amount, bonus: amount - sumOf(drawOn(wallets, amount).map(({ worth }) => worth)) };
}

export function sumDraft(draft: Draft, balances: Balances, credit = 0): Sums {
  const { advance, holdings = NO_HOLDINGS } = balances;
  const cover = coverOf(draft, holdings);
  const lines = draft.lines.map((line, at) => toSum(line, cover.lines[at]));
  const { discountable, discount } = sumBill(lines, draft.off);
  const wallet = walletFor(draft, cover, discountable - discount - credit - advance);
  const bill = sumBill(lines, draft.off, credit, wallet.bonus);
  const oldDue = draft.collectsDue ? balances.oldDue : 0;
  const payable = bill.total + wallet.bonus - wallet.amount - advance + oldDue;
  const storedValue = bill.items - discountable;
  return {
    ...{ ...bill, cover, wallet, advance, oldDue, payable },
    askedDiscount: sumBill(
      lines.map((line) => ({ ...line, memberPercent: null })),
      draft.off,
    ).discount,
    inMoney: Math.max(0, Math.min(payable, storedValue + oldDue)),
    toCollect: Math.max(0, payable) + draft.tip.amount,
  };
}

/** Why the bill cannot be issued as it stands. */
export function faultOf(sums: Sums): string | undefined {
  if (sums.discount > sums.discountable)
    return `The discount is ${formatRupees(sums.discount - sums.discountable)} more than the items.`;
  if (sums.advance <= sums.total) return undefined;
  return `The advance is ${formatRupees(sums.advance - sums.total)} more than the bill. Refund that much on the appointment's page first.`;
}

/** Why this login cannot give the draft's discounts. */
export function overLimit({ lines, off }: Draft, { cover }: Sums, rights: DeskRights): string | undefined {
  const uncovered = lines.filter((_, at) => !cover.lines[at]?.paidBy);
  return discountRefusal(
    rights,
    uncovered.map((line) => ({ ...toSum(line, undefined), kind: line.kind })),
    off,
  );
}

export interface TaxRow {
  rate: number;
  amount: number;
  /** Of each half, in paise. */
  half: number;
}

/** The GST within the bill by rate, worked out line by line as the invoice will be. */
export function taxRows(
  { services, products, packages }: Till,
  lines: readonly DraftLine[],
  sums: BillSums,
): TaxRow[] {
  const rows = new Map<number, TaxRow>();
  for (const [at, { kind, itemId }] of lines.entries()) {
    // A booked service may have left the menu since, and then the others' rate is the best guess.
    const item =
      kind === 'service'
        ? (services.find(({ id }) => id === itemId) ?? services[0])
        : (kind === 'product' ? products : packages).find(({ id }) => id === itemId);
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
