import { setImmediate } from 'node:timers/promises';
import { type Day, dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { batchesOf } from '../../../platform/db/batches';
import { perDatabase } from '../../../platform/db/per-database';
import type { Meter } from '../../../platform/throttle/effort';
import { asOffered, BOOKING_RULES, isBookable, salonDay } from '../../../schedule/day-plan';
import type { DayPlan } from '../../../schedule/free-times';
import type { Quote } from '../../../schedule/steps';
import { stretchesOf } from '../../../schedule/stretches';
import { loadExceptions, quoteServices, SalonRow } from '../../salon';
import { catchUp } from './catch-up';
import type { KeptDiary, Stamp } from './kept-diary';
import { loadDiaries } from './load-diary';

/** The week of a city with 4,000 salons. */
const MOST_DAYS_KEPT = 32_000;
/** Few enough that their rows are collected young, before they can make the heap grow. */
const SALONS_READ_AT_ONCE = 50;
/** Other requests get their turn after so many days of salons' diaries. */
const DAYS_READ_AT_ONCE = 200;
/** In the units of `Meter`. */
const DAYS_IN_A_UNIT = 5;

export type { KeptDiary, Stamp };

const keptDiaries = perDatabase(
  () =>
    new LRUCache<number, KeptDiary>({
      maxSize: MOST_DAYS_KEPT,
      sizeCalculation: ({ days }) => days.size + 1,
    }),
);

async function readDiaries(
  db: Knex,
  stamps: readonly Stamp[],
  days: readonly Day[],
  now: number,
): Promise<KeptDiary[]> {
  const revisions = new Map(stamps.map(({ id, revision }) => [id, revision]));
  const salons = await SalonRow.query(db)
    .findByIds([...revisions.keys()])
    .select('id', 'business_hours', ...BOOKING_RULES);
  const diaries = await loadDiaries(db, salons, { first: days[0] as Day, last: days.at(-1) as Day });
  const otherHours = await loadExceptions(db, [...revisions.keys()], dayOf(now));

  return diaries.map((diary) => {
    const { id, business_hours, ...rules } = diary.salon;
    const revision = revisions.get(id) as number;
    const kept = keptDiaries(db).get(id);
    const earlier = kept?.revision === revision ? kept : undefined;
    const known: KeptDiary = {
      id,
      revision,
      rules,
      team: diary.members.map(({ id, gender, service_ids, prices }) => ({ id, gender, service_ids, prices })),
      stretches:
        earlier?.stretches ??
        stretchesOf(
          diary,
          otherHours.filter(({ salon_id }) => salon_id === id),
        ),
      days: new Map(earlier?.days),
      quotes: earlier?.quotes ?? new Map(),
      hasOffers: earlier?.hasOffers || diary.holds.some(({ offer_id }) => offer_id),
    };
    for (const day of days) if (isBookable(rules, day, now)) known.days.set(day, salonDay(diary, day));
    keptDiaries(db).set(id, known);
    return known;
  });
}

/** The salons' kept diaries, in any order, with these consecutive days. Only what is new or has changed is read. */
export async function keptDiariesFor(
  db: Knex,
  stamps: readonly Stamp[],
  days: readonly Day[],
  now: number,
  meter: Meter,
): Promise<KeptDiary[]> {
  const kept = keptDiaries(db);
  const ready: KeptDiary[] = [];
  const missing: Stamp[] = [];
  const behind: [Stamp, KeptDiary][] = [];
  const hasDays = ({ days: own, rules }: KeptDiary): boolean =>
    days.every((day) => own.has(day) || !isBookable(rules, day, now));
  for (const stamp of stamps) {
    const known = kept.get(stamp.id);
    if (known && known.revision !== stamp.revision) behind.push([stamp, known]);
    else if (known && hasDays(known)) ready.push(known);
    else missing.push(stamp);
  }
  for (const batch of batchesOf(behind, SALONS_READ_AT_ONCE)) {
    meter(batch.length / DAYS_IN_A_UNIT);
    const caughtUp = await catchUp(
      db,
      batch.map(([, known]) => known),
    );
    for (const [stamp] of batch) {
      const known = caughtUp.find(({ id }) => id === stamp.id);
      if (known) kept.set(known.id, known);
      if (known && hasDays(known)) ready.push(known);
      else missing.push(known ?? stamp);
    }
  }
  const atOnce = Math.min(SALONS_READ_AT_ONCE, Math.ceil(DAYS_READ_AT_ONCE / days.length));
  for (const batch of batchesOf(missing, atOnce)) {
    meter((batch.length * days.length) / DAYS_IN_A_UNIT);
    ready.push(...(await readDiaries(db, batch, days, now)));
    await setImmediate();
  }
  return ready;
}

/** Like `onlineDay`, for a day that the kept diary was asked for. */
export function keptDay({ rules, days }: KeptDiary, day: Day, now: number): DayPlan {
  return asOffered(rules, day, now, () => days.get(day) as DayPlan);
}

export async function keptQuotes(
  db: Knex,
  { id, quotes }: KeptDiary,
  serviceIds: number[],
): Promise<Quote[]> {
  if (!serviceIds.every((serviceId) => quotes.has(serviceId))) {
    for (const quote of await quoteServices(db, id, serviceIds, 'service_id'))
      quotes.set(quote.service_id, quote);
  }
  return serviceIds.map((serviceId) => quotes.get(serviceId) as Quote);
}
