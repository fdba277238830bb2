import { OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf } from '../../platform/db/page';

/** The part of a query builder that Knex's and Objection's have in common. */
interface Filterable {
  where: (column: string, operator: string, value: number) => unknown;
  whereIn: (column: string, values: string[]) => unknown;
}

/** For `modify`: keeps the visits that are still open and have not begun. */
export function upcomingAt(now: number): (visits: Filterable) => void {
  return (visits) => {
    visits.whereIn('status', [...OPEN_STATUSES]);
    visits.where('starts_at', '>', now);
  };
}

export function countUpcoming(
  db: Knex,
  where: { salon_id: number; customer_id?: number },
  now: number,
): Promise<number> {
  return countOf(db('appointments').where(where).modify(upcomingAt(now)));
}
