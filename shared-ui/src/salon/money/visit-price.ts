import { formatRupees, type Visit } from '@nikhaar/contract';
import { english, type Translator } from '../../language/translator';

/** What was billed for a visit, and until then its quote. */
export function formatVisitPrice(
  { billed, total_price, price_from }: Visit,
  t: Translator = english,
): string {
  return billed === null ? t.price(total_price, price_from) : formatRupees(billed);
}
