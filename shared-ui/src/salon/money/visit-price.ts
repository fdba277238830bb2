import { formatPrice, formatRupees, type Visit } from '@nikhaar/contract';

/** What was billed for a visit, and until then its quote. */
export function formatVisitPrice({ billed, total_price, price_from }: Visit): string {
  return billed === null ? formatPrice(total_price, price_from) : formatRupees(billed);
}
