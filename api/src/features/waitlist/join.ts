import { dayOf, endMinutesOf, instantAt, minutesOf, type WaitlistWish } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid, phrase } from '../../platform/http/refusals';
import { lastBookableDay, salonDay } from '../../schedule/day-plan';
import { freeTimes } from '../../schedule/free-times';
import { stepsFor } from '../../schedule/steps';
import { quoteServices, type SalonRow } from '../salon';
import { loadDiary } from '../visits';
import { offerFreeTimes } from './offers';
import { entriesInLine, WaitlistRow } from './waitlist-row';

const MOST = { ofOnePerson: 5, ofOneSalon: 300 };

/** Adds an entry at the end of the line. If a fitting time is free, it is on offer at once. The caller holds the salon's lock. */
export async function joinLine(
  trx: Knex,
  salon: SalonRow,
  whose: { customer_id: number } | { client_id: number },
  { service_ids, date: day, from, to, staff_id = null }: WaitlistWish,
  now: number,
): Promise<WaitlistRow> {
  const within = { start: minutesOf(from), end: endMinutesOf(to) };
  if (within.end <= within.start) throw invalid('to', 'The latest time must be after the earliest');
  if (instantAt(day, within.end) <= now) throw invalid('date', 'That time has passed');
  if (day > lastBookableDay(salon, now))
    throw invalid('date', 'The salon is not taking bookings for that day yet');

  const quotes = await quoteServices(trx, salon.id, service_ids, 'service_ids');
  const diary = await loadDiary(trx, salon, { first: day, last: day });
  const steps = stepsFor(quotes, diary.members, { staffId: staff_id });
  if (freeTimes(salonDay({ ...diary, holds: [], timeOff: [] }, day), steps, { within, most: 1 }).length === 0)
    throw conflict(
      'time_unavailable',
      'The salon has no such time on that day, even if others cancel',
      'date',
    );

  const line = await entriesInLine(trx).where('salon_id', salon.id).where('day', '>=', dayOf(now));
  const own = line.filter((entry) =>
    'customer_id' in whose ? entry.customer_id === whose.customer_id : entry.client_id === whose.client_id,
  );
  const wish = { day, from_minute: within.start, to_minute: within.end, staff_id };
  const same = own.find(
    (entry) =>
      String(entry.service_ids) === String(service_ids) &&
      Object.entries(wish).every(([key, value]) => entry[key as keyof typeof wish] === value),
  );
  if (same) return same;
  if (own.length >= MOST.ofOnePerson)
    throw conflict(
      'too_many',
      phrase('One person can wait for at most {most} times at one salon', { most: MOST.ofOnePerson }),
    );
  if (line.length >= MOST.ofOneSalon) throw conflict('too_many', "This salon's waitlist is full");

  const { id } = await WaitlistRow.query(trx).insert({
    ...wish,
    ...whose,
    service_ids,
    salon_id: salon.id,
    status: 'waiting',
    passed: [],
    created_at: now,
  });
  await offerFreeTimes(trx, { salonId: salon.id, day, now });
  return WaitlistRow.query(trx).findById(id).throwIfNotFound();
}
