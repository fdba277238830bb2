import {
  bestMembership,
  type ClientPackage,
  type Order,
  sumBill,
  sumOf,
  type Visit,
} from '@nikhaar/contract';

export interface LeftoverLine {
  item: Visit['items'][number];
  /** Undefined for a from-price that is not known yet. */
  price: number | undefined;
  /** A sitting pays for it. */
  isCovered: boolean;
}

/** The sittings of each service that a client can still use. */
export function sittingsLeft(packages: readonly ClientPackage[], serviceId: number | null): number {
  const own = packages.filter(({ kind, service_id }) => kind === 'sittings' && service_id === serviceId);
  return sumOf(own.map(({ left }) => left));
}

/** By booked service, whether a sitting is left for it after those before it. */
export function coverable({ items }: Visit, packages: readonly ClientPackage[]): boolean[] {
  return items.map(
    ({ service_id }, at) =>
      items.slice(0, at).filter((before) => before.service_id === service_id).length <
      sittingsLeft(packages, service_id),
  );
}

/** What the server will bill. To it a price below the quote is a discount, which a membership's may replace. */
export function sumLeftover(
  lines: readonly LeftoverLine[],
  packages: readonly ClientPackage[],
): { total: number; saved: number; membership: ClientPackage | undefined } {
  const membership = bestMembership(packages.map((held) => ({ ...held, remaining: held.left })));
  const paidFor = lines.filter(({ isCovered }) => !isCovered);
  const { total } = sumBill(
    paidFor.map(({ item, price = 0 }) => ({
      price: Math.max(price, item.price),
      quantity: 1,
      discount: Math.max(item.price - price, 0),
      memberPercent: membership?.percent_off,
    })),
    {},
  );
  return { total, saved: sumOf(paidFor.map(({ price = 0 }) => price)) - total, membership };
}

/** No line at all bills the visit as it was quoted. */
export function orderedLines(lines: readonly LeftoverLine[]): Partial<Order['lines'][number]>[] {
  if (!lines.some(({ item, isCovered }) => item.price_from || isCovered)) return [];
  return lines.map(({ item: { service_id, staff_id }, price, isCovered }) => ({
    service_id,
    staff_id,
    ...(isCovered ? { use_package: true } : { price }),
  }));
}
