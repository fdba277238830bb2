import { cityName, fold, type SalonSearch, serviceCategoriesFor } from '@nikhaar/contract';
import { keyOf } from '../../db/key';
import type { Catalogue } from './catalogue';
import type { Listing, Offer } from './listings';
import { type Term, withTerms } from './search-terms';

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

function categoryKeysFor(service: string): string[] {
  return serviceCategoriesFor(service).map(keyOf);
}

/** The filters on a service's kind, price and audience. */
export function offerFilter({ service, max_price, audience }: SalonSearch): (offer: Offer) => boolean {
  const keys = service ? categoryKeysFor(service) : undefined;
  return (offer) =>
    (!keys || keys.includes(offer.category_key)) &&
    (max_price === undefined || offer.price <= max_price) &&
    (!audience || offer.audience === audience || offer.audience === 'everyone');
}

/** Applies every filter but those on the city and on free times. */
export function wantedSalons(
  catalogue: Catalogue,
  all: readonly Listing[],
  search: SalonSearch,
  terms: readonly Term[],
): readonly Listing[] {
  let salons = withTerms(catalogue, all, terms);
  if (search.category) {
    const category = fold(search.category);
    salons = salons.filter(({ category_text }) => category_text.includes(category));
  }
  if (search.service) {
    const offers = catalogue.byService.having(categoryKeysFor(search.service));
    salons = salons.filter(({ id }) => offers[id]);
    if (search.max_price === undefined && !search.audience) return salons;
  }
  const isWanted = offerFilter(search);
  return filtersByService(search) ? salons.filter(({ menu }) => menu.some(isWanted)) : salons;
}
