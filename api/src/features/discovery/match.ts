import {
  addDays,
  DAY_MINUTES,
  type Day,
  dayOf,
  daysFrom,
  endMinutesOf,
  instantAt,
  minutesOf,
  type SalonSearch,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import type { ServiceRow } from '../../db/models/service';
import { type Diary, lastBookableDay, onlineDay } from '../scheduling/day-plan';
import { freeTimes } from '../scheduling/free-times';
import { loadDiaries } from '../scheduling/load-diary';
import { quoteOf, stepsFor } from '../scheduling/steps';
import { filtersByTime, wantedServices } from './filters';

const STARTS_SHOWN = 3;

/** Most salons have three free starts by tomorrow, so the diaries are read further only for those that do not. */
const DAYS_AHEAD = [1, 14, 365];

/** A salon's cheapest service that passes every filter, with its first free starts. */
export interface Match {
  service: ServiceRow;
  starts: number[];
}

function firstStarts(
  diary: Diary,
  service: ServiceRow,
  days: Day[],
  { from, to }: SalonSearch,
  now: number,
): number[] {
  const steps = stepsFor([quoteOf(service)], diary.members, {});
  const earliest = from ? minutesOf(from) : 0;
  const end = to ? endMinutesOf(to) : DAY_MINUTES;

  const starts: number[] = [];
  for (const day of days) {
    for (const { start } of freeTimes(onlineDay(diary, day, now), steps)) {
      if (start >= earliest && start < end) starts.push(instantAt(day, start));
      if (starts.length === STARTS_SHOWN) return starts;
    }
  }
  return starts;
}

function cheapestMatch(
  diary: Diary,
  menu: ServiceRow[],
  days: Day[],
  search: SalonSearch,
  now: number,
): Match | undefined {
  for (const service of menu) {
    const starts = firstStarts(diary, service, days, search, now);
    if (starts.length > 0 || !filtersByTime(search)) return { service, starts };
  }
  return undefined;
}

/** Matches by salon id. A salon with no service that passes has none. */
export async function matchSalons(
  db: Knex,
  salons: readonly SalonRow[],
  search: SalonSearch,
  now: number,
): Promise<Map<number, Match>> {
  const menus = new Map(salons.map((salon): [number, ServiceRow[]] => [salon.id, []]));
  const services = await wantedServices(db, search)
    .whereIn('salon_id', [...menus.keys()])
    .orderBy(['price', 'id']);
  for (const service of services) menus.get(service.salon_id)?.push(service);

  const matches = new Map<number, Match>();
  const first = search.date ?? dayOf(now);
  let unsettled = salons.filter((salon) => menus.get(salon.id)?.length);

  for (const last of search.date ? [search.date] : DAYS_AHEAD.map((count) => addDays(first, count))) {
    if (unsettled.length === 0) break;
    const days = daysFrom(first, last);
    const diaries = await loadDiaries(db, unsettled, { first, last });
    unsettled = [];
    for (const diary of diaries) {
      const { salon } = diary;
      const menu = menus.get(salon.id) ?? [];
      const match = cheapestMatch(diary, menu, days, search, now);
      if (match) matches.set(salon.id, match);

      const isBest = match?.service === menu[0] && match?.starts.length === STARTS_SHOWN;
      if (!isBest && last < lastBookableDay(salon, now)) unsettled.push(salon);
    }
  }
  return matches;
}
