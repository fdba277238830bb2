import { formatRupees, MONEY_METHODS, type MoneyMethod, sumOf } from '@nikhaar/contract';
import type { Settlement } from '../draft/order';
import type { Sums } from '../draft/sums';

export const SPLIT_PARTS = [...MONEY_METHODS, 'due'] as const;
export type SplitPart = (typeof SPLIT_PARTS)[number];

export interface Split {
  /** Takes whatever the other parts leave, so its own amount is ignored. */
  rest: SplitPart;
  amounts: Record<SplitPart, number>;
  cards: { code: string; amount: number }[];
  credit: number;
}

export interface Settled extends Settlement {
  /** What falls to `rest`. */
  left: number;
  fault?: string;
}

/** `sums` are the bill's before any referral credit. */
export function settle({ rest, amounts, cards, credit }: Split, sums: Sums): Settled {
  const named = sumOf(SPLIT_PARTS.filter((part) => part !== rest).map((part) => amounts[part]));
  const left = sums.payable - credit - named - sumOf(cards.map(({ amount }) => amount));
  const all = { ...amounts, [rest]: Math.max(0, left) };
  const money = MONEY_METHODS.map((method) => ({ method, amount: all[method] }));
  const method: MoneyMethod =
    rest === 'due' ? (money.find(({ amount }) => amount > 0)?.method ?? 'cash') : rest;

  function fault(): string | undefined {
    if (left < 0) return `That is ${formatRupees(-left)} more than the bill.`;
    if (sumOf(money.map(({ amount }) => amount)) >= sums.inMoney) return undefined;
    return `Gift cards, wallets and old dues are paid in money, so at least ${formatRupees(sums.inMoney)} must be cash, card or UPI.`;
  }

  return {
    payments: [
      ...money,
      ...cards.map((card) => ({ method: 'gift_card' as const, ...card })),
      { method: 'credit', amount: credit },
    ],
    due: all.due,
    method,
    left,
    fault: fault(),
  };
}
