import { cityName, fold, type SalonSearch, serviceCategoriesFor } from '@nikhaar/contract';
import { keyOf } from '../../db/key';
import type { Listing, Offer } from './listings';
import { hasTerm, type Term } from './search-terms';

export function filtersByTime({ date, from, to }: SalonSearch): boolean {
  return Boolean(date ?? from ?? to);
}

export function filtersByService(search: SalonSearch): boolean {
  return (
    Boolean(search.service ?? search.audience) || search.max_price !== undefined || filtersByTime(search)
  );
}

export function cityKeyOf(typed: string | undefined): string | undefined {
  return typed ? keyOf(cityName(typed)) : undefined;
}

/** The filters on a service's kind, price and audience. */
export function offerFilter({ service, max_price, audience }: SalonSearch): (offer: Offer) => boolean {
  const keys = service ? serviceCategoriesFor(service).map(keyOf) : undefined;
  return (offer) =>
    (!keys || keys.includes(offer.category_key)) &&
    (max_price === undefined || offer.price <= max_price) &&
    (!audience || offer.audience === audience || offer.audience === 'everyone');
}

/** Applies every filter but those on the city and on free times. */
export function wantedSalons(
  all: readonly Listing[],
  search: SalonSearch,
  terms: readonly Term[],
): readonly Listing[] {
  let salons = all;
  for (const term of terms) salons = salons.filter(({ search_text }) => hasTerm(search_text, term));
  if (search.category) {
    const category = fold(search.category);
    salons = salons.filter(({ category_text }) => category_text.includes(category));
  }
  const isWanted = offerFilter(search);
  return filtersByService(search) ? salons.filter(({ menu }) => menu.some(isWanted)) : salons;
}
