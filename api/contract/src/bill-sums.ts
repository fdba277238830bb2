// The arithmetic of a bill, which the server and the till share so that they never differ by a rupee.

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** `amount × part ÷ whole`, rounded half up. The product can pass what a double holds exactly. */
export function shareOf(amount: number, part: number, whole: number): number {
  if (whole === 0) return 0;
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

/** Shares `total` out in proportion to `weights`, in whole numbers that add up to it exactly. */
export function spread(total: number, weights: readonly number[]): number[] {
  const whole = sumOf(weights);
  let weighed = 0;
  let given = 0;
  return weights.map((weight) => {
    weighed += weight;
    const share = shareOf(total, weighed, whole) - given;
    given += share;
    return share;
  });
}

/** A discount is in rupees or in per cent, and not both. */
export interface Discounted {
  discount?: number | null;
  discount_percent?: number | null;
}

/** The rupees that a discount takes off an amount. */
export function discountOn(amount: number, { discount, discount_percent }: Discounted): number {
  return discount ?? shareOf(amount, Math.round((discount_percent ?? 0) * 100), 10_000);
}

/** These lines are money in another form. They are not takings, carry no tax, and no discount touches them. */
export const STORED_VALUE_KINDS: readonly string[] = ['gift_card', 'wallet'];

export interface LineToSum extends Discounted {
  /** Of one. */
  price: number;
  quantity: number;
  isStoredValue?: boolean;
  /** What a membership offers, in place of the line's discount and its share of the bill's. */
  memberPercent?: number | null;
}

export interface BillSums {
  lines: {
    /** The line's own discount, or the membership's. */
    discount: number;
    /** The membership's discount was the larger. */
    byMembership: boolean;
    /** Its share of the referral credit. */
    credit: number;
    /** What it comes to after those and its shares of the bill's discount and a wallet's bonus. */
    total: number;
  }[];
  /** The lines after their own discounts. */
  items: number;
  /** The part of `items` that a bill's discount, credit and wallets apply to. */
  discountable: number;
  /** The bill's own discount, in rupees, without its shares on lines where a membership gave more. */
  discount: number;
  total: number;
}

/**
 * A discount that is too large gives a line or `discountable − discount − credit − bonus` below zero, for the caller
 * to refuse.
 */
export function sumBill(lines: readonly LineToSum[], bill: Discounted, credit = 0, bonus = 0): BillSums {
  const fullOf = ({ price, quantity }: LineToSum): number => price * quantity;
  const ownOff = lines.map((line) => (line.isStoredValue ? 0 : discountOn(fullOf(line), line)));
  const nets = lines.map((line, at) =>
    line.isStoredValue ? 0 : Math.max(0, fullOf(line) - Number(ownOff[at])),
  );
  const asked = discountOn(sumOf(nets), bill);
  const afterBill = spread(Math.max(0, sumOf(nets) - asked), nets);

  const own = lines.map((line, at) => {
    const [off, net, after] = [Number(ownOff[at]), Number(nets[at]), Number(afterBill[at])];
    const memberOff = discountOn(fullOf(line), { discount_percent: line.memberPercent });
    const forMember = fullOf(line) - memberOff;
    return forMember < after
      ? { discount: memberOff, byMembership: true, net: forMember, after: forMember, dropped: net - after }
      : { discount: off, byMembership: false, net, after, dropped: 0 };
  });
  const discountable = sumOf(own.map(({ net }) => net));
  const discount = asked - sumOf(own.map(({ dropped }) => dropped));
  // The lines keep their proportions, unless a membership has changed those.
  const weights = own.some(({ byMembership }) => byMembership) ? own.map(({ after }) => after) : nets;
  const totals = spread(Math.max(0, discountable - discount - credit - bonus), weights);
  const credits = spread(credit, weights);
  const items = sumOf(lines.map(fullOf)) - sumOf(own.map((line) => line.discount));
  return {
    lines: own.map(({ discount: off, byMembership }, at) => {
      const line = lines[at] as LineToSum;
      const net = fullOf(line) - off;
      const total = line.isStoredValue || net < 0 ? net : Number(totals[at]);
      return { discount: off, byMembership, credit: Number(credits[at]), total };
    }),
    items,
    discountable,
    discount,
    total: items - discount - credit - bonus,
  };
}
