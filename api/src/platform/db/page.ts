import type { Page } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Model, QueryBuilder } from 'objection';

export interface Paging {
  page: number;
  per_page: number;
}

export async function countOf(query: Knex.QueryBuilder): Promise<number> {
  const { count } = await query.clone().clearSelect().clearOrder().count({ count: '*' }).first();
  return count;
}

export async function pageFrom<Item>(
  { page, per_page }: Paging,
  read: (skipped: number) => Promise<Item[]>,
  count: () => Promise<number>,
): Promise<Page<Item>> {
  const skipped = (page - 1) * per_page;
  const items = await read(skipped);
  // A last page that is not full gives the total without a count.
  const isLast = items.length < per_page && (items.length > 0 || page === 1);
  return { items, total: isLast ? skipped + items.length : await count() };
}

export function pageOf<Row extends Model, Item>(
  query: QueryBuilder<Row, Row[]>,
  paging: Paging,
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const read = async (skipped: number): Promise<Item[]> =>
    (await query.clone().offset(skipped).limit(paging.per_page)).map(present);
  return pageFrom(paging, read, () => query.resultSize());
}
