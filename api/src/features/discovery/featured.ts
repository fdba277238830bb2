import { DAY_MS, dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { SalonRow } from '../../db/models/salon';

const PLACES = 6;

/** Premium salons, then the best rated. The Premium ones move up a place each day, so that each has its turn. */
export async function featuredSalons(db: Knex, now: number): Promise<SalonRow[]> {
  const listed = (): QueryBuilder<SalonRow> => SalonRow.query(db).where('listing_status', 'approved');
  const premium = await listed().where('premium_until', '>', now).select('id').orderBy('id');
  const turn = (Date.parse(dayOf(now)) / DAY_MS) % (premium.length || 1);
  const ids = [...premium.slice(turn), ...premium.slice(0, turn)].slice(0, PLACES).map(({ id }) => id);

  const promoted = await listed().whereIn('id', ids);
  const best = await listed()
    .whereNotIn('id', ids)
    .orderBy('rating', 'desc')
    .orderBy('review_count', 'desc')
    .orderBy('id')
    .limit(PLACES);
  return [...promoted.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), ...best].slice(0, PLACES);
}
