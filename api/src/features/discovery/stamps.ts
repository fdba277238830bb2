import type { Knex } from 'knex';
import type { Stamp } from '../visits';
import type { Listing } from './catalogue/listings';

/** Beyond this many, reading a whole city from its index costs less than finding each row. */
const MOST_FOUND_BY_ID = 250;

type StampReader = (batch: readonly Listing[]) => Promise<Stamp[]>;

/** Gives the revisions of any batch of these salons, as they are at this call or later. */
export async function stampReader(db: Knex, listings: readonly Listing[]): Promise<StampReader> {
  const stamps = (): Knex.QueryBuilder => db('salons').select('id', 'revision');
  const city = listings[0]?.city_key;
  if (listings.length <= MOST_FOUND_BY_ID || listings.some(({ city_key }) => city_key !== city)) {
    return (batch) =>
      stamps().whereIn(
        'id',
        batch.map(({ id }) => id),
      );
  }
  const inCity: Stamp[] = await stamps().where('city_key', city);
  const byId = new Map(inCity.map((stamp) => [stamp.id, stamp]));
  return async (batch) => batch.map(({ id }) => byId.get(id)).filter((stamp) => stamp !== undefined);
}
