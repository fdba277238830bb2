import { type CallInput, type checkOutVisit, wholeNumber } from '@nikhaar/contract';

/** The form as typed. Its `payments` are the parts split off from the main method, which pays the rest. */
export type CheckoutValues = NonNullable<CallInput<typeof checkOutVisit>['body']>;

const typedAmount = wholeNumber('Amount', { min: 0, max: Number.MAX_SAFE_INTEGER });

/** Reads an amount as the server will. One that it would refuse counts as nothing until it is corrected. */
export function rupeesIn(...typed: unknown[]): number {
  return typed.reduce((sum: number, each) => sum + (typedAmount.safeParse(each).data ?? 0), 0);
}

export interface Sums {
  services: number;
  /** After the discount, referral credit and advance. */
  owed: number;
  /** After the gift card too. */
  due: number;
  /** What the main method pays. */
  rest: number;
}

export function sumsOf(values: CheckoutValues, advance: number): Sums {
  const { prices = [], added = [], payments = [] } = values;
  const services = rupeesIn(...prices, ...added.map(({ price }) => price));
  const owed = services - rupeesIn(values.discount, values.credit) - advance;
  const due = owed - rupeesIn(values.gift_card_amount);
  return { services, owed, due, rest: due - rupeesIn(...payments.map(({ amount }) => amount)) };
}
