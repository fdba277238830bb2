import { defaultOrderOf, type Page, type SalonSearch } from '@nikhaar/contract';
import { type Catalogue, currentCatalogue } from './catalogue/catalogue';
import type { Listing } from './catalogue/listings';
import { distanceKm } from './distance';
import { cityKeyOf, filtersByTime } from './filters';
import { type Match, matchSalons, type SearchScope } from './match';
import { byRelevance } from './relevance';
import { type Wish, wishOf } from './wish';

/** In the units of `Meter`: reading a line, and looking through the catalogue. */
const EFFORT_OF_WISH = 2;
const SALONS_IN_A_UNIT = 2000;

export interface Found {
  listing: Listing;
  match: Match | undefined;
  distance: number | undefined;
}

type Measure = (listing: Listing) => number | undefined;

/** Salons with nothing to measure go last, in either order. */
function sortBy(all: readonly Listing[], measure: Measure, order: 'asc' | 'desc'): Listing[] {
  const direction = order === 'asc' ? 1 : -1;
  return all
    .map((listing) => ({
      listing,
      rank: direction * (measure(listing) ?? direction * Number.MAX_SAFE_INTEGER),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ listing }) => listing);
}

/** The catalogue, for one look through it, or through a city's part of it. */
export async function meteredCatalogue(
  { db, meter }: SearchScope,
  city: string | undefined,
): Promise<Catalogue> {
  const catalogue = await currentCatalogue(db);
  meter(EFFORT_OF_WISH + catalogue.shelf(cityKeyOf(city)).listings.length / SALONS_IN_A_UNIT);
  return catalogue;
}

export async function wishFor(scope: SearchScope, search: SalonSearch): Promise<Wish> {
  const catalogue = await meteredCatalogue(scope, search.city);
  const wish = wishOf(catalogue, search, scope.now);
  const isSorted = wish.filters.sort ?? search.order;
  return isSorted ? wish : { ...wish, salons: byRelevance(catalogue, wish.salons, wish.used) };
}

export async function countSalons(scope: SearchScope, wish: Wish): Promise<number> {
  return filtersByTime(wish.filters)
    ? (await matchSalons(scope, wish.salons, wish, 'any')).size
    : wish.salons.length;
}

export async function searchSalons(scope: SearchScope, search: SalonSearch): Promise<Page<Found>> {
  const wish = await wishFor(scope, search);
  const { sort = 'rating', order = defaultOrderOf(sort), page, per_page, near } = wish.filters;
  const needsTime = filtersByTime(wish.filters);
  const isMeasured = sort === 'price' || sort === 'soonest';

  // Where free times decide who is in the list, or its order, every candidate is looked at before paging.
  const all =
    needsTime || sort === 'soonest'
      ? await matchSalons(scope, wish.salons, wish, isMeasured ? 'best' : 'any')
      : undefined;
  let passing = needsTime ? wish.salons.filter(({ id }) => all?.has(id)) : wish.salons;

  const measures: Partial<Record<typeof sort, Measure>> = {
    price: (listing) => {
      const first = all?.get(listing.id)?.service ?? wish.offersOf(listing)[0];
      return first && wish.offersAfter(first, listing).reduce((sum, { price }) => sum + price, first.price);
    },
    soonest: ({ id }) => all?.get(id)?.starts[0],
    distance: (listing) => distanceKm(near, listing),
  };
  if (measures[sort]) passing = sortBy(passing, measures[sort], order);
  const named = new Set(wish.named);
  if (named.size > 0) passing = sortBy(passing, (listing) => Number(named.has(listing)), 'desc');

  const shown = passing.slice((page - 1) * per_page, page * per_page);
  const matches =
    wish.showsService || isMeasured ? await matchSalons(scope, shown, wish, 'shown') : undefined;
  return {
    items: shown.map((listing) => ({
      listing,
      match: matches?.get(listing.id),
      distance: distanceKm(near, listing),
    })),
    total: passing.length,
  };
}
