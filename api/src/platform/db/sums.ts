import { DAY_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';

/** The sum of a column over a query's rows, which is 0 for none. */
export async function sumIn(rows: Knex.QueryBuilder, column: string): Promise<number> {
  return Number((await rows.sum({ total: column }).first()).total);
}

export async function highestIn(rows: Knex.QueryBuilder, column: string): Promise<number> {
  return Number((await rows.max({ highest: column }).first()).highest);
}

/** Selects `midnight`: the start of an instant's IST day. A remainder from an earlier midnight needs no date function. */
export function midnightOf(db: Knex, column: string, earlierMidnight: number): Knex.Raw {
  return db.raw('?? - (?? - ?) % ? as midnight', [column, column, earlierMidnight, DAY_MS]);
}
