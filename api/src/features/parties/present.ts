import { HOLDING_STATUSES, isoOf, type Party, type PartyPlan, sumOf } from '@nikhaar/contract';
import type { Quote } from '../../schedule/steps';
import { type OwnVisit, presentVisit, quotedTotalOf, spanOf, type VisitRow, worksOf } from '../visits';
import type { PartyRow } from './party-row';
import type { Plan } from './plan';

export interface Guest {
  name: string;
  quotes: readonly Quote[];
}

export function presentPlan(
  guests: readonly Guest[],
  { assignments, stoppedEarly }: Plan,
  readyBy: number,
): PartyPlan {
  const all = assignments.flat();
  return {
    starts_at: isoOf(spanOf(all).starts_at),
    ready_by: isoOf(readyBy),
    total_price: quotedTotalOf(all),
    price_from: guests.some(({ quotes }) => quotes.some(({ price_from }) => price_from)),
    stopped_early: stoppedEarly,
    visits: guests.map(({ name, quotes }, at) => {
      const works = worksOf(quotes, assignments[at] ?? []);
      const { starts_at, ends_at } = spanOf(works);
      const items = works.map((work) => ({ ...work, starts_at: isoOf(work.starts_at) }));
      return {
        for_name: name,
        date: isoOf(starts_at),
        ends_at: isoOf(ends_at),
        total_price: quotedTotalOf(works),
        items,
      };
    }),
  };
}

export function presentParty(
  { id, ready_by }: PartyRow,
  visits: readonly VisitRow[],
  side: OwnVisit['side'],
): Party {
  const holding = visits.filter(({ status }) => HOLDING_STATUSES.includes(status));
  const counted = holding.length > 0 ? holding : visits;
  return {
    id,
    starts_at: isoOf(Math.min(...counted.map(({ starts_at }) => starts_at))),
    ready_by: isoOf(ready_by),
    total_price: sumOf(counted.map(({ total_price }) => total_price)),
    price_from: counted.some(({ items }) => items.some(({ price_from }) => price_from)),
    visits: visits.map((visit) => ({
      ...presentVisit({ visit, side }),
      for_name: visit.for_name ?? visit.client_name,
    })),
  };
}
