import {
  addDays,
  DAY_MINUTES,
  type Day,
  dayOf,
  daysFrom,
  endMinutesOf,
  instantAt,
  minutesOf,
  type Range,
  type SalonSearch,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { batchesOf } from '../../db/batches';
import { freeTimes } from '../scheduling/free-times';
import { dayOnSheet, type Sheet, sheetsFor } from '../scheduling/sheets';
import { quoteOf, stepsFor } from '../scheduling/steps';
import { filtersByTime, offerFilter } from './filters';
import type { Listing, Offer } from './listings';

const STARTS_SHOWN = 3;
const SALONS_AT_ONCE = 500;

/** Most salons have three free starts by tomorrow, so the diaries are read further only for those that do not. */
const DAYS_AHEAD = [1, 14, 365];

/** A salon's cheapest service that passes every filter, with its first free starts. */
export interface Match {
  service: Offer;
  starts: number[];
}

interface Times {
  days: Day[];
  /** When in each day the visit may start. */
  within: Range;
  /** Whether a service with no free start is no match. */
  needsStart: boolean;
  now: number;
}

function firstStarts(sheet: Sheet, service: Offer, { days, within, now }: Times): number[] {
  const steps = stepsFor([quoteOf(service)], sheet.team, {});
  const starts: number[] = [];
  for (const day of days) {
    const most = STARTS_SHOWN - starts.length;
    if (most === 0) break;
    for (const { start } of freeTimes(dayOnSheet(sheet, day, now), steps, { within, most })) {
      starts.push(instantAt(day, start));
    }
  }
  return starts;
}

function cheapestMatch(
  sheet: Sheet,
  menu: readonly Offer[],
  isWanted: (offer: Offer) => boolean,
  times: Times,
): Match | undefined {
  for (const service of menu) {
    if (!isWanted(service)) continue;
    const starts = firstStarts(sheet, service, times);
    if (starts.length > 0 || !times.needsStart) return { service, starts };
  }
  return undefined;
}

/** Matches by salon id. A salon with no service that passes has none. */
export async function matchSalons(
  db: Knex,
  listings: readonly Listing[],
  search: SalonSearch,
  now: number,
): Promise<Map<number, Match>> {
  const { date, from, to } = search;
  const isWanted = offerFilter(search);
  const menus = new Map(listings.map(({ id, menu }) => [id, menu]));
  const within = { start: from ? minutesOf(from) : 0, end: to ? endMinutesOf(to) : DAY_MINUTES };
  const first = date ?? dayOf(now);
  const matches = new Map<number, Match>();
  let unsettled = listings.filter(({ menu }) => menu.some(isWanted)).map(({ id }) => id);

  for (const ahead of date ? [0] : DAYS_AHEAD) {
    if (unsettled.length === 0) break;
    const times = {
      days: daysFrom(first, addDays(first, ahead)),
      within,
      needsStart: filtersByTime(search),
      now,
    };
    const asked = unsettled;
    unsettled = [];
    for (const ids of batchesOf(asked, SALONS_AT_ONCE)) {
      const stamps = await db('salons').select('id', 'revision').whereIn('id', ids);
      for (const sheet of await sheetsFor(db, stamps, times.days, now)) {
        const menu = menus.get(sheet.id) ?? [];
        const match = cheapestMatch(sheet, menu, isWanted, times);
        if (match) matches.set(sheet.id, match);

        const isBest = match?.starts.length === STARTS_SHOWN && match.service === menu.find(isWanted);
        if (!isBest && ahead < sheet.rules.booking_window_days) unsettled.push(sheet.id);
      }
    }
  }
  return matches;
}
