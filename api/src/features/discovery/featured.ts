import { DAY_MS, dayOf } from '@nikhaar/contract';
import { isPremium } from '../salon';
import type { Catalogue } from './catalogue/catalogue';
import type { Listing } from './catalogue/listings';

const PLACES = 6;

/** Premium salons, then the best rated. The Premium ones move up a place each day, so that each has its turn. */
export function featuredSalons(catalogue: Catalogue, now: number): Listing[] {
  const premium = [...catalogue.cities.values()]
    .flatMap((city) =>
      city.view('ever premium', () => city.listings.filter(({ premium_until }) => premium_until)),
    )
    .filter((listing) => isPremium(listing, now))
    .sort((a, b) => a.id - b.id);
  const turn = (Date.parse(dayOf(now)) / DAY_MS) % (premium.length || 1);
  const best = catalogue.shelf().inOrder('rating', 'desc').slice(0, PLACES);
  return [...new Set([...premium.slice(turn), ...premium.slice(0, turn), ...best])].slice(0, PLACES);
}
