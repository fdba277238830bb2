import { defaultOrderOf, type Page, type SalonSearch, type SalonSort } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import { pageOf } from '../../db/page';
import { distanceKm } from './distance';
import { filtersByService, filtersByTime, wantedSalons } from './filters';
import { type Match, matchSalons } from './match';
import { serviceNamedBy, termsOf } from './search-terms';

export interface Found {
  salon: SalonRow;
  match: Match | undefined;
  distance: number | undefined;
}

const BEST_FIRST = ['rating', 'review_count'];

const SORT_COLUMNS: Partial<Record<SalonSort, string[]>> = {
  rating: BEST_FIRST,
  reviews: ['review_count', 'rating'],
  name: ['name_key'],
};

/** The sorts that the database cannot do. */
const MEASURES: Partial<Record<SalonSort, (found: Found) => number | undefined>> = {
  price: ({ match }) => match?.service.price,
  soonest: ({ match }) => match?.starts[0],
  distance: ({ distance }) => distance,
};

/** Salons with nothing to measure go last, in either order. */
function sortBy(all: Found[], measure: (found: Found) => number | undefined, order: 'asc' | 'desc'): Found[] {
  const direction = order === 'asc' ? 1 : -1;
  const rank = (found: Found): number => direction * (measure(found) ?? direction * Number.MAX_SAFE_INTEGER);
  return all.toSorted((a, b) => rank(a) - rank(b));
}

export async function searchSalons(db: Knex, search: SalonSearch, now: number): Promise<Page<Found>> {
  const { sort, order = defaultOrderOf(sort), page, per_page } = search;
  const measure = MEASURES[sort];
  const terms = await termsOf(db, search.search);
  // Text that names a service shows its prices and times. On its own it still finds a salon that has it only in its name.
  const forService = { ...search, service: search.service ?? serviceNamedBy(terms) };
  const wantsMatch = filtersByService(forService) || sort === 'price' || sort === 'soonest';

  const salons = wantedSalons(db, filtersByService(search) ? forService : search, terms);
  for (const column of SORT_COLUMNS[sort] ?? BEST_FIRST) salons.orderBy(column, measure ? 'desc' : order);
  salons.orderBy('id');

  async function describe(rows: SalonRow[]): Promise<Found[]> {
    const matches = wantsMatch ? await matchSalons(db, rows, forService, now) : undefined;
    return rows.map((salon) => ({
      salon,
      match: matches?.get(salon.id),
      distance: distanceKm(search.near, salon),
    }));
  }

  if (!measure && !filtersByTime(search)) {
    const { items, total } = await pageOf(salons, search, (salon) => salon);
    return { items: await describe(items), total };
  }

  // Free times decide who is in the list, or its order, so every candidate is looked at before paging.
  const passing = (await describe(await salons)).filter((found) => found.match || !filtersByTime(search));
  const sorted = measure ? sortBy(passing, measure, order) : passing;
  return { items: sorted.slice((page - 1) * per_page, page * per_page), total: sorted.length };
}
