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
  SERVICE_CATEGORIES,
} from '@nikhaar/contract';
import { handle, type Route } from '../../http/handle';
import { invalid } from '../../http/refusals';
import { isPremium } from '../billing/premium';
import { visibleSalon } from '../salons/access';
import { loadExceptions } from '../salons/exceptions';
import { presentSalon, presentSalons } from '../salons/present';
import { alternativesTo } from './alternatives';
import { featuredSalons } from './featured';
import type { Match } from './match';
import { searchSalons } from './search';
import { suggestionsFor } from './suggestions';

function presentMatch({
  service: { id, name, price, price_from, duration },
  starts,
}: Match): FoundSalon['match'] {
  return { service_id: id, name, price, price_from, duration, slots: starts.map(isoOf) };
}

export const discoveryRoutes: Route[] = [
  handle(findSalons, async ({ db, query, now }) => {
    if (query.sort === 'distance' && !query.near)
      throw invalid('near', 'Sorting by distance needs near=lat,lng');

    const { items: found, total } = await searchSalons(db, query, now);
    const rows = found.map(({ salon }) => salon);
    const items = (await presentSalons(db, rows, now)).map((salon, index) => {
      const { match, distance } = found[index] ?? {};
      return { ...salon, match: match && presentMatch(match), distance_km: distance };
    });
    return { items, total };
  }),

  handle(listFeaturedSalons, async ({ db, now }) => {
    const rows = await featuredSalons(db, now);
    const promoted = rows.filter((row) => isPremium(row, now)).map((row) => row.id);
    return (await presentSalons(db, rows, now)).map((salon) => ({
      ...salon,
      promoted: promoted.includes(salon.id),
    }));
  }),

  handle(listSuggestions, ({ db, query }) => suggestionsFor(db, query.search ?? '', query.city)),

  handle(listAlternatives, ({ db, query, now }) => alternativesTo(db, query, now)),

  handle(getSalon, async (scope) =>
    presentSalon(scope.db, await visibleSalon(scope, scope.params.id), scope.now),
  ),

  handle(listExceptions, async (scope) => {
    const salon = await visibleSalon(scope, scope.params.id);
    return loadExceptions(scope.db, [salon.id], dayOf(scope.now));
  }),

  handle(listCities, async ({ db }) => {
    const cities = await db('salons')
      .where('listing_status', 'approved')
      .groupBy('city_key')
      .orderBy('city_key')
      .min({ name: 'city' });
    return cities.map((city) => String(city.name));
  }),

  handle(listServiceCategories, async () => SERVICE_CATEGORIES),
];
