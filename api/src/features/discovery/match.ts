import { setImmediate } from 'node:timers/promises';
import type { Gender } from '@nikhaar/contract';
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
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { batchesOf } from '../../platform/db/batches';
import type { Meter } from '../../platform/throttle/effort';
import { freeTimes } from '../../schedule/free-times';
import { type Step, stepsFor } from '../../schedule/steps';
import { longestWithin } from '../../schedule/stretches';
import { type KeptDiary, keptDay, keptDiariesFor } from '../visits';
import { type Listing, type Offer, quoteOfOffer } from './catalogue/listings';
import { filtersByTime } from './filters';
import { stampReader } from './stamps';
import type { Wish } from './wish';

const STARTS_SHOWN = 3;

/** Most salons have a free start by tomorrow, so the diaries are read further only for those that do not. */
const DAYS_AHEAD = [1, 7, 30, 365];

/** Other requests get their turn after so many days of salons' diaries. */
const DAYS_AT_ONCE = 1000;
const MOST_SALONS_AT_ONCE = 250;

/** In the units of `Meter`, for a day that is in memory. */
const DAYS_IN_A_UNIT = 50;

export interface SearchScope {
  db: Knex;
  now: number;
  meter: Meter;
}

/** A salon's first wanted service that has a free time, with its first free starts. */
export interface Match {
  service: Offer;
  /** Further services of the line, which the starts leave time for. */
  after: Offer[];
  staffGender: Gender | undefined;
  starts: number[];
}

/** Whether it is enough to know of `any` start, or the `best` service's first is needed, or all that is `shown`. */
type Depth = 'any' | 'best' | 'shown';

interface Times {
  days: Day[];
  /** When in each day the visit may start. */
  within: Range;
  starts: number;
  now: number;
}

function firstStarts(
  known: KeptDiary,
  steps: Step[],
  { days, within, starts: wanted, now }: Times,
): number[] {
  const starts: number[] = [];
  for (const day of days) {
    const most = wanted - starts.length;
    if (most === 0) break;
    for (const { start } of freeTimes(keptDay(known, day, now), steps, { within, most })) {
      starts.push(instantAt(day, start));
    }
  }
  return starts;
}

/** Where the one finds no time, neither can the other. */
function isNoEasier(step: Step, than: Step): boolean {
  return (
    step.cleanup >= than.cleanup &&
    (than.roomId === null || than.roomId === step.roomId) &&
    step.ways.every(
      ({ memberId, duration, gap }) =>
        !gap && than.ways.some((way) => way.memberId === memberId && way.duration <= duration),
    )
  );
}

interface Look {
  match: Match | undefined;
  /** Whether a later day could give a service that comes before the match, or any where there is no match. */
  mayImprove: boolean;
}

function lookThrough(
  known: KeptDiary,
  offers: readonly Offer[],
  times: Times,
  visitOf: (service: Offer) => Omit<Match, 'starts'>,
  maxPrice: number | undefined,
): Look {
  // It spares a look through many days. One day is as quickly tried.
  const longest = times.days.length > 1 ? longestWithin(known.stretches, times.within) : undefined;
  const failed: Step[] = [];
  let mayImprove = false;
  for (const service of longest?.size === 0 ? [] : offers) {
    const visit = visitOf(service);
    const steps = stepsFor([service, ...visit.after].map(quoteOfOffer), known.team, {
      gender: visit.staffGender,
    });
    if (maxPrice !== undefined)
      for (const each of steps) each.ways = each.ways.filter(({ price }) => price <= maxPrice);
    const [step] = steps as [Step];
    const fitsSomeDay =
      !longest || step.ways.some(({ memberId, duration }) => (longest.get(memberId) ?? 0) >= duration);
    if (!fitsSomeDay || failed.some((other) => isNoEasier(step, other))) continue;
    const starts = firstStarts(known, steps, times);
    if (starts.length > 0) return { match: Object.assign(visit, { starts }), mayImprove };
    mayImprove = true;
    if (steps.length === 1) failed.push(step);
  }
  return { match: undefined, mayImprove };
}

function isOpenAt(known: KeptDiary, day: Day, { within, now }: Times): boolean {
  const { open } = keptDay(known, day, now);
  return open !== null && open.start <= within.start;
}

/** Matches by salon id. Where the search asks for no time, the first wanted service matches with or without one. */
export async function matchSalons(
  { db, now, meter }: SearchScope,
  listings: readonly Listing[],
  { filters, offersOf, offersAfter }: Wish,
  depth: Depth,
): Promise<Map<number, Match>> {
  const { date, from, to, isOpenNow, staffGender } = filters;
  const needsStart = filtersByTime(filters);
  const within = { start: from ? minutesOf(from) : 0, end: to ? endMinutesOf(to) : DAY_MINUTES };
  const first = date ?? dayOf(now);
  const matches = new Map<number, Match>();

  /** Notes the salon's match in these days, and tells whether later days could change it. */
  function isUnsettled(known: KeptDiary, listing: Listing, times: Times): boolean {
    if (isOpenNow && !isOpenAt(known, first, times)) return false;
    const offers = needsStart ? offersOf(listing) : offersOf(listing).slice(0, 1);
    const visitOf = (service: Offer): Omit<Match, 'starts'> => ({
      service,
      after: offersAfter(service, listing),
      staffGender,
    });
    const { match, mayImprove } = lookThrough(known, offers, times, visitOf, filters.max_price);
    const shown = match ?? (needsStart ? undefined : offers[0] && { ...visitOf(offers[0]), starts: [] });
    if (shown) matches.set(known.id, shown);
    if (!match) return mayImprove;
    return depth !== 'any' && (mayImprove || match.starts.length < times.starts);
  }

  let unsettled = listings;
  for (const ahead of date ? [0] : DAYS_AHEAD) {
    if (unsettled.length === 0) break;
    const days = daysFrom(first, addDays(first, ahead));
    const times = { days, within, starts: depth === 'shown' ? STARTS_SHOWN : 1, now };
    const stampsOf = await stampReader(db, unsettled);
    const later: Listing[] = [];
    for (const batch of batchesOf(
      unsettled,
      Math.min(MOST_SALONS_AT_ONCE, Math.ceil(DAYS_AT_ONCE / days.length)),
    )) {
      meter((batch.length * days.length) / DAYS_IN_A_UNIT);
      const byId = new Map(batch.map((listing) => [listing.id, listing]));
      for (const known of await keptDiariesFor(db, await stampsOf(batch), days, now, meter)) {
        const listing = byId.get(known.id) as Listing;
        if (isUnsettled(known, listing, times) && ahead < known.rules.booking_window_days)
          later.push(listing);
      }
      await setImmediate();
    }
    unsettled = later;
  }
  return matches;
}
