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

export interface LineToSum extends Discounted {
  /** Of one. */
  price: number;
  quantity: number;
  /** A gift card is money in another form, so no discount or credit touches it. */
  isStoredValue?: boolean;
}

export interface BillSums {
  lines: {
    /** The line's own discount. */
    discount: number;
    /** Its share of the referral credit. */
    credit: number;
    /** What it comes to after those and its share of the bill's discount. */
    total: number;
  }[];
  /** The lines after their own discounts. */
  items: number;
  /** The part of `items` that a bill's discount and credit apply to. */
  discountable: number;
  /** The bill's own discount, in rupees. */
  discount: number;
  total: number;
}

/** A discount that is too large gives a line or `discountable − discount − credit` below zero, for the caller to refuse. */
export function sumBill(lines: readonly LineToSum[], bill: Discounted, credit = 0): BillSums {
  const own = lines.map((line) => {
    const full = line.price * line.quantity;
    const discount = line.isStoredValue ? 0 : discountOn(full, line);
    return { discount, net: full - discount, isStoredValue: line.isStoredValue };
  });
  const weights = own.map(({ net, isStoredValue }) => (isStoredValue ? 0 : Math.max(0, net)));
  const items = sumOf(own.map(({ net }) => net));
  const discountable = sumOf(weights);
  const discount = discountOn(discountable, bill);
  const totals = spread(Math.max(0, discountable - discount - credit), weights);
  const credits = spread(credit, weights);
  return {
    lines: own.map((line, at) => ({
      discount: line.discount,
      credit: credits[at] as number,
      total: line.isStoredValue || line.net < 0 ? line.net : (totals[at] as number),
    })),
    items,
    discountable,
    discount,
    total: items - discount - credit,
  };
}
