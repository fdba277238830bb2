import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { SalonRow } from '../../salon';
import type { Listing } from './listings';

/** A row is read after its listing was, and any change to the row replaces the listing, so none is ever stale. */
const kept = new LRUCache<Listing, SalonRow>({ max: 4000 });

/** The whole rows of salons from the current catalogue, in the same order. They are shared, so leave them unchanged. */
export async function rowsOf(db: Knex, listings: readonly Listing[]): Promise<SalonRow[]> {
  const rows = new Map(listings.map((listing) => [listing.id, kept.get(listing)]));
  const missing = listings.filter(({ id }) => !rows.get(id));
  if (missing.length > 0) {
    for (const row of await SalonRow.query(db).findByIds(missing.map(({ id }) => id))) rows.set(row.id, row);
    for (const listing of missing) kept.set(listing, rows.get(listing.id));
  }
  return listings.flatMap(({ id }) => rows.get(id) ?? []);
}
