import { DAY_MS, dayOf } from '@nikhaar/contract';
import { isPremium } from '../salon';
import type { Catalogue } from './catalogue/catalogue';
import type { Listing } from './catalogue/listings';
import { inOrder } from './catalogue/order';

const PLACES = 6;

/** Premium salons, then the best rated. The Premium ones move up a place each day, so that each has its turn. */
export function featuredSalons(catalogue: Catalogue, now: number): Listing[] {
  const premium = catalogue.listings.filter((listing) => isPremium(listing, now));
  const turn = (Date.parse(dayOf(now)) / DAY_MS) % (premium.length || 1);
  const best = inOrder(catalogue, 'rating', 'desc').slice(0, PLACES);
  return [...new Set([...premium.slice(turn), ...premium.slice(0, turn), ...best])].slice(0, PLACES);
}
