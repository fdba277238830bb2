// What an owner can take away from a desk login. The server and the pages share these rules and their wording.
import { type Discounted, discountOn, type LineToSum, STORED_VALUE_KINDS, shareOf, sumOf } from './bill-sums';
import type { DeskRights } from './records/desk-rights';

/** An owner's rights, and a desk login's until the owner narrows them. */
export const FULL_RIGHTS: DeskRights = { may_refund: true, may_undo: true, max_discount_percent: 100 };

export const WITHHELD = {
  may_refund: "Your login cannot give refunds. Ask the salon's owner.",
  may_undo: "Your login cannot undo a bill, a completion or a no-show. Ask the salon's owner.",
} as const;
export type DeskRight = keyof typeof WITHHELD;

/** A line as the desk typed it. What a membership or a wallet's bonus takes off is no part of that. */
export interface TypedLine extends Pick<LineToSum, 'price' | 'quantity' | 'discount' | 'discount_percent'> {
  kind: string;
  /** Sittings pay for it. */
  isCovered?: boolean;
}

/** Why a login may not give these discounts, if it may not. The limit holds for each line, and for the whole bill. */
export function discountRefusal(
  { max_discount_percent: limit }: Pick<DeskRights, 'max_discount_percent'>,
  typed: readonly TypedLine[],
  bill: Discounted,
): string | undefined {
  if (limit >= 100) return undefined;
  const lines = typed
    .filter(({ kind, isCovered }) => !isCovered && !STORED_VALUE_KINDS.includes(kind))
    .map((line) => ({ full: line.price * line.quantity, off: discountOn(line.price * line.quantity, line) }));
  const offBill = discountOn(sumOf(lines.map(({ full, off }) => full - off)), bill);
  const mostOff = (full: number): number => shareOf(full, limit, 100);
  // The same per cent, typed on each line or on the bill, can round to different sums.
  const mostInAll = Math.max(
    mostOff(sumOf(lines.map(({ full }) => full))),
    sumOf(lines.map(({ full }) => mostOff(full))),
  );
  const isWithin =
    lines.every(({ full, off }) => off <= mostOff(full)) &&
    sumOf(lines.map(({ off }) => off)) + offBill <= mostInAll;
  if (isWithin) return undefined;
  return limit === 0
    ? "Your login cannot give a discount, or charge less than the list price. Ask the salon's owner."
    : `Your login can take at most ${limit}% off the list price of a line or a bill. Ask the salon's owner.`;
}
