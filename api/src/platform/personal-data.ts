// Each feature exports and erases what its own tables hold about a person. `features/closing` calls them all.
import { isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Viewer } from './http/handle';

type Row = Record<string, unknown>;

export interface PersonalData {
  /** Every table of the feature, with personal data or without. A test fails for a table that nobody claims. */
  tables: readonly string[];
  /** Its sections of the person's file. Name each column, so that no secret and nothing of anybody else's gets in. */
  exportOf?: (db: Knex, user: Viewer, now: number) => Promise<Row>;
  /** Rows that a salon's totals need stay, without the person. The caller holds the user's lock. */
  erase?: (trx: Knex, user: Viewer, now: number) => Promise<void>;
}

/** These hold only counters, hashes and the site's own settings. */
export const platformData: PersonalData = { tables: ['catalogue', 'request_keys', 'settings', 'throttles'] };

/** What stands in place of an erased name. */
export const NOBODY = 'Former user';

export function withIsoInstants(row: Row): Row {
  const entries = Object.entries(row).map(([column, value]) =>
    column.endsWith('_at') && typeof value === 'number' ? [column, isoOf(value)] : [column, value],
  );
  return Object.fromEntries(entries);
}

export async function rowsOf(query: PromiseLike<object[]>): Promise<Row[]> {
  return (await query).map((row) => withIsoInstants({ ...row }));
}

/** The named columns of a table's rows, each with its salon's name and the time it was made. */
export function atSalons(db: Knex, table: string, ...columns: string[]): Knex.QueryBuilder {
  return db(table)
    .join('salons', 'salons.id', `${table}.salon_id`)
    .select(
      'salons.name as salon',
      ...['salon_id', ...columns, 'created_at'].map((name) => `${table}.${name}`),
    )
    .orderBy(`${table}.id`);
}
