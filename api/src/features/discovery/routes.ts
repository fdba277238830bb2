import {
  dayOf,
  type FoundSalon,
  findSalons,
  getSalon,
  isoOf,
  listAlternatives,
  listCities,
  listExceptions,
  listFeaturedSalons,
  listServiceCategories,
  listSuggestions,
  readSearch,
  type Salon,
  SERVICE_CATEGORIES,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type Route, type Scope } from '../../platform/http/handle';
import { invalid } from '../../platform/http/refusals';
import { meterFor } from '../../platform/throttle/effort';
import { quoteOf } from '../../schedule/steps';
import { isPremium, loadExceptions, presentSalon, presentSalons, visibleSalon } from '../salon';
import { alternativesTo } from './alternatives';
import { currentCatalogue } from './catalogue/catalogue';
import type { Listing } from './catalogue/listings';
import { rowsOf } from './catalogue/salon-rows';
import { featuredSalons } from './featured';
import type { Match, SearchScope } from './match';
import { readingOf } from './reading';
import { meteredCatalogue, searchSalons, wishFor } from './search';
import { listedCities } from './sitemap/places';
import { suggestionsFor } from './suggestions';

const CARDS_IN_A_UNIT = 10;

async function metered(scope: Scope): Promise<SearchScope> {
  return { db: scope.db, now: scope.now, meter: await meterFor(scope) };
}

function presentMatch({ service, after, staffGender, starts }: Match): FoundSalon['match'] {
  const also = after.map(quoteOf);
  return { ...quoteOf(service), also, staff_gender: staffGender, slots: starts.map(isoOf) };
}

async function presentInOrder(db: Knex, chosen: readonly Listing[], now: number): Promise<Salon[]> {
  const lowestPrices = new Map(chosen.map(({ id, menu }) => [id, menu[0]?.price]));
  return chosen.length === 0 ? [] : presentSalons(db, await rowsOf(db, chosen), now, lowestPrices);
}

export const discoveryRoutes: Route[] = [
  handle(findSalons, async ({ query, ...scope }) => {
    const { db, now } = scope;
    if (query.sort === 'distance' && !query.near)
      throw invalid('near', 'Sorting by distance needs near=lat,lng');

    const searching = await metered(scope);
    const { items: found, total } = await searchSalons(searching, query);
    searching.meter(found.length / CARDS_IN_A_UNIT);
    const listings = found.map(({ listing }) => listing);
    const items = (await presentInOrder(db, listings, now)).map((salon, index) => {
      const { match, distance } = found[index] ?? {};
      return Object.assign(salon, { match: match && presentMatch(match), distance_km: distance });
    });
    return { items, total };
  }),

  handle(listFeaturedSalons, async ({ db, now }) => {
    const featured = featuredSalons(await currentCatalogue(db), now);
    const promoted = featured.filter((listing) => isPremium(listing, now)).map(({ id }) => id);
    return (await presentInOrder(db, featured, now)).map((salon) => ({
      ...salon,
      promoted: promoted.includes(salon.id),
    }));
  }),

  handle(listSuggestions, async ({ query, ...scope }) => {
    const catalogue = await meteredCatalogue(await metered(scope), query.city);
    return suggestionsFor(catalogue, query.search ?? '', query.city, scope.now);
  }),

  handle(readSearch, async ({ query, ...scope }) => readingOf(await wishFor(await metered(scope), query))),

  handle(listAlternatives, async ({ query, ...scope }) => alternativesTo(await metered(scope), query)),

  handle(getSalon, async (scope) =>
    presentSalon(scope.db, await visibleSalon(scope, scope.params.id), scope.now),
  ),

  handle(listExceptions, async (scope) => {
    const salon = await visibleSalon(scope, scope.params.id);
    return loadExceptions(scope.db, [salon.id], dayOf(scope.now));
  }),

  handle(listCities, async ({ db }) => listedCities(await currentCatalogue(db)).map(({ name }) => name)),

  handle(listServiceCategories, async () => SERVICE_CATEGORIES),
];
