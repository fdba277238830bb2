import { countWaysFound, DAY_MS, DAYS_OF_WAYS, WAYS_FOUND } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { salonFor } from '../salon';

interface Tally {
  found_by: string | null;
  status: string;
  count: number;
}

export const waysFoundRoutes: Route[] = [
  handle(countWaysFound, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const since = now - DAYS_OF_WAYS * DAY_MS;
    const tallies: Tally[] = await db('appointments')
      .select('found_by', 'status', db.raw('count(*) as count'))
      .where({ salon_id: salon.id, source: 'online' })
      .whereNot('status', 'cancelled')
      .where('created_at', '>=', since)
      // An online visit starts after it is booked, and this column has the index.
      .where('starts_at', '>=', since)
      .groupBy('found_by', 'status');

    return [...WAYS_FOUND, null].map((way) => {
      const own = tallies.filter(({ found_by }) => found_by === way);
      const completed = own.find(({ status }) => status === 'completed')?.count ?? 0;
      return { way, booked: own.reduce((sum, { count }) => sum + count, 0), completed };
    });
  }),
];
