import { defaultOrderOf, type Page, type SalonSearch } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { currentCatalogue } from './catalogue';
import { distanceKm } from './distance';
import { cityKeyOf, filtersByService, filtersByTime, offerFilter, wantedSalons } from './filters';
import type { Listing } from './listings';
import { type Match, matchSalons } from './match';
import { inOrder } from './order';
import { serviceNamedBy, termsOf } from './search-terms';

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

export async function searchSalons(db: Knex, search: SalonSearch, now: number): Promise<Page<Found>> {
  const { sort, order = defaultOrderOf(sort), page, per_page, near } = search;
  const catalogue = await currentCatalogue(db);
  const terms = termsOf(catalogue, search.search);
  // Text that names a service shows its prices and times. On its own it still finds a salon that has it only in its name.
  const forService = { ...search, service: search.service ?? serviceNamedBy(terms) };

  const isMeasured = sort === 'price' || sort === 'soonest' || sort === 'distance';
  const city = cityKeyOf(search.city);
  const ordered = isMeasured
    ? inOrder(catalogue, 'rating', 'desc', city)
    : inOrder(catalogue, sort, order, city);
  let passing = wantedSalons(catalogue, ordered, filtersByService(search) ? forService : search, terms);

  // Where free times decide who is in the list, or its order, every candidate is looked at before paging.
  const all =
    filtersByTime(search) || sort === 'soonest' ? await matchSalons(db, passing, forService, now) : undefined;
  if (filtersByTime(search)) passing = passing.filter(({ id }) => all?.has(id));

  if (isMeasured) {
    const isWanted = offerFilter(forService);
    const measures: Record<typeof sort, Measure> = {
      price: ({ id, menu }) => (all?.get(id)?.service ?? menu.find(isWanted))?.price,
      soonest: ({ id }) => all?.get(id)?.starts[0],
      distance: (listing) => distanceKm(near, listing),
    };
    passing = sortBy(passing, measures[sort], order);
  }

  const shown = passing.slice((page - 1) * per_page, page * per_page);
  const wantsMatch = filtersByService(forService) || sort === 'price';
  const matches = all ?? (wantsMatch ? await matchSalons(db, shown, forService, now) : undefined);
  return {
    items: shown.map((listing) => ({
      listing,
      match: matches?.get(listing.id),
      distance: distanceKm(near, listing),
    })),
    total: passing.length,
  };
}
