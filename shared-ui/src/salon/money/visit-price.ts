import { formatPrice, formatRupees, type Visit } from '@nikhaar/contract';
import type { Translator } from '../../language/translator';

/** What was billed for a visit, and until then its quote. Without `t` it is in English. */
export function formatVisitPrice({ billed, total_price, price_from }: Visit, t?: Translator): string {
  return billed === null ? (t?.price ?? formatPrice)(total_price, price_from) : formatRupees(billed);
}
