import {
  type Alternative,
  addDays,
  type Day,
  dayOf,
  LOOSENED_FILTERS,
  type SalonSearch,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { searchSalons } from './search';

const DAYS_TRIED = 7;
const FILTERS_OFFERED = 3;

/** The days around one, nearest first and the later of two before the earlier, none in the past. */
function daysAround(date: Day, today: Day): Day[] {
  const distances = Array.from({ length: DAYS_TRIED }, (_, index) => index + 1);
  return distances
    .flatMap((distance) => [addDays(date, distance), addDays(date, -distance)])
    .filter((day) => day >= today);
}

/** Small changes that give a search results: the nearest day that has some, and single filters to let go. */
export async function alternativesTo(db: Knex, search: SalonSearch, now: number): Promise<Alternative[]> {
  async function count(changes: Partial<SalonSearch>): Promise<number> {
    return (await searchSalons(db, { ...search, ...changes, sort: 'rating', page: 1, per_page: 1 }, now))
      .total;
  }

  async function nearestDay(date: Day): Promise<Alternative[]> {
    for (const day of daysAround(date, dayOf(now))) {
      const total = await count({ date: day });
      if (total > 0) return [{ filter: 'date', date: day, total }];
    }
    const total = await count({ date: undefined });
    return total > 0 ? [{ filter: 'date', total }] : [];
  }

  const loosened: Alternative[] = [];
  for (const filter of LOOSENED_FILTERS) {
    const names = filter === 'time' ? (['from', 'to'] as const) : [filter];
    if (loosened.length === FILTERS_OFFERED || names.every((name) => search[name] === undefined)) continue;
    const total = await count(Object.fromEntries(names.map((name) => [name, undefined])));
    if (total > 0) loosened.push({ filter, total });
  }
  return [...(search.date ? await nearestDay(search.date) : []), ...loosened];
}
