// Whom a salon served on each day. It is stored beside the day's totals, since a report reads it for all earlier days too.
import { type Day, dayOf, spanOfDays } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../../platform/group-by';

const completedAt = (db: Knex, salon_id: number): Knex.QueryBuilder =>
  db('appointments').where({ salon_id, status: 'completed' });

/** Gives the stored form of any day in the range, from the visits themselves. */
export async function servedIn(db: Knex, salonId: number, range: [Day, Day]): Promise<(day: Day) => string> {
  const visits: { client_id: number; starts_at: number }[] = await completedAt(db, salonId)
    .whereBetween('starts_at', spanOfDays(...range))
    .select('client_id', 'starts_at')
    .orderBy('client_id');
  const days = groupBy(visits, ({ starts_at }) => dayOf(starts_at));
  return (day) => JSON.stringify((days.get(day) ?? []).map(({ client_id }) => client_id));
}

/** For after visits have been put under a client. The caller holds the salon's lock. */
export async function recountClient(
  trx: Knex,
  { id, salon_id }: { id: number; salon_id: number },
): Promise<void> {
  const starts: number[] = await completedAt(trx, salon_id).where('client_id', id).pluck('starts_at');
  for (const day of new Set(starts.map(dayOf))) {
    const servedOn = await servedIn(trx, salon_id, [day, day]);
    await trx('daily_totals')
      .where({ salon_id, day })
      .update({ client_ids: servedOn(day) });
  }
}

/** The clients who completed a visit before the range, and within it. `readTotals` must have run first. */
export async function readServed(
  db: Knex,
  salonIds: number[],
  first: Day,
  last: Day,
): Promise<{ before: Set<number>; within: Set<number> }> {
  const rows = await db('daily_totals')
    .select('day', 'client_ids')
    .whereIn('salon_id', salonIds)
    .where('day', '<=', last);
  const [before, within] = [new Set<number>(), new Set<number>()];
  for (const { day, client_ids } of rows) {
    const served = day < first ? before : within;
    for (const id of JSON.parse(client_ids)) served.add(id);
  }
  return { before, within };
}
