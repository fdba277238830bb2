import { DAY_MS, dayOf, MOST_REPEATS, type RepeatRule } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../../platform/http/refusals';
import { type Quote, quoteOf } from '../../../schedule/steps';
import { menuOf, teamOf } from '../../salon';
import type { Assignment, VisitRow } from '../../visits';
import { isRagged, placeAtDesk } from '../desk/place-at-desk';

export interface Repeat {
  date: number;
  quotes: Quote[];
  assignments: Assignment[];
  /** Why it is left out. */
  problem: string | null;
}

// India has no summer time, so a week is always this long.
const WEEK_MS = 7 * DAY_MS;

function datesAfter(first: number, { every_weeks, count, until }: RepeatRule): number[] {
  const dates = Array.from(
    { length: (count ?? MOST_REPEATS + 1) - 1 },
    (_, at) => first + (at + 1) * every_weeks * WEEK_MS,
  );
  if (!until) return dates;
  const within = dates.filter((date) => dayOf(date) <= until);
  if (within.length === 0) throw invalid('until', 'The last day comes before the first repeat');
  if (within.length === dates.length)
    throw invalid('until', `A repeat can have at most ${MOST_REPEATS} visits`);
  return within;
}

/** The visit's services at today's prices and lengths, with the same members while they are on the team. */
export async function planRepeats(
  db: Knex,
  visit: VisitRow,
  rule: RepeatRule,
  now: number,
): Promise<Repeat[]> {
  const { salon, items } = visit;
  const menu = await menuOf(db, salon.id).findByIds(items.map(({ service_id }) => service_id));
  const quotes = items.map(({ service_id, name }) => {
    const service = menu.find(({ id }) => id === service_id);
    if (!service)
      throw conflict('wrong_status', `${name} is no longer on the menu, so it cannot be repeated`);
    return quoteOf(service);
  });
  const team = (await teamOf(db, salon.id)).map(({ id }) => id);
  const staff_ids = items.every(({ staff_id }) => team.includes(staff_id))
    ? items.map(({ staff_id }) => staff_id)
    : undefined;
  const booked = await db('appointments')
    .where({ client_id: visit.client_id, series_id: visit.series_id ?? 0 })
    .whereNot('status', 'cancelled')
    .pluck('starts_at');

  const repeats: Repeat[] = [];
  for (const date of datesAfter(visit.starts_at, rule)) {
    const starts =
      staff_ids && isRagged(visit)
        ? items.map(({ starts_at }) => starts_at - visit.starts_at + date)
        : undefined;
    const { assignments, clash, warnings } = await placeAtDesk(db, {
      salon,
      quotes,
      date,
      staff_ids,
      starts,
    });
    const standing =
      date <= now
        ? 'That time has passed'
        : booked.some((each) => dayOf(each) === dayOf(date)) && 'It is booked already';
    repeats.push({ date, quotes, assignments, problem: standing || warnings[0] || clash });
  }
  return repeats;
}
