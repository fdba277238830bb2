import { setImmediate } from 'node:timers/promises';
import {
  type Alternative,
  addDays,
  type Day,
  dayOf,
  LOOSENED_FILTERS,
  type SalonSearch,
} from '@nikhaar/contract';
import { lineWithout } from './line/line-without';
import type { Part } from './line/parts';
import type { SearchScope } from './match';
import { countSalons, wishFor } from './search';

const DAYS_TRIED = 7;
const FILTERS_OFFERED = 3;

type Filter = Alternative['filter'];

/** The parts of a line that stand for each filter. */
const PARTS_OF: Partial<Record<Filter, Part['kind'][]>> = {
  date: ['date', 'open_now'],
  time: ['time'],
  max_price: ['max_price'],
  audience: ['audience'],
  city: ['city', 'area'],
  service: ['service'],
};

/** The days around one, nearest first and the later of two before the earlier, none in the past. */
function daysAround(date: Day, today: Day): Day[] {
  const distances = Array.from({ length: DAYS_TRIED }, (_, index) => index + 1);
  return distances
    .flatMap((distance) => [addDays(date, distance), addDays(date, -distance)])
    .filter((day) => day >= today);
}

/** Small changes that give a search results: the nearest day that has some, and single filters to let go. */
export async function alternativesTo(scope: SearchScope, search: SalonSearch): Promise<Alternative[]> {
  const { parts, filters } = await wishFor(scope, search);

  /** Drops a filter, whether it was set by hand or typed, or moves the date. */
  async function loosened(filter: Filter, date?: Day): Promise<Alternative[]> {
    const names = filter === 'time' ? (['from', 'to'] as const) : [filter];
    const typed = parts.filter(({ kind }) => PARTS_OF[filter]?.includes(kind));
    if (typed.length === 0 && names.every((name) => !search[name] && search[name] !== 0)) return [];

    const line = typed.length > 0 ? lineWithout(search.search ?? '', parts, typed) : undefined;
    const changed = {
      ...search,
      search: line ?? search.search,
      ...Object.fromEntries(names.map((name) => [name, date])),
    };
    await setImmediate();
    const total = await countSalons(scope, await wishFor(scope, { ...changed, sort: 'rating' }));
    return total > 0 ? [{ filter, date, total, search: line }] : [];
  }

  async function nearestDay(date: Day): Promise<Alternative[]> {
    const anyDay = await loosened('date');
    for (const day of anyDay.length > 0 ? daysAround(date, dayOf(scope.now)) : []) {
      const onDay = await loosened('date', day);
      if (onDay.length > 0) return onDay;
    }
    return anyDay;
  }

  const offered: Alternative[] = [];
  for (const filter of LOOSENED_FILTERS)
    if (offered.length < FILTERS_OFFERED) offered.push(...(await loosened(filter)));
  return [...(filters.date ? await nearestDay(filters.date) : []), ...offered];
}
