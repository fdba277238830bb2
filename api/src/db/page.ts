import type { Page } from '@nikhaar/contract';
import type { Model, QueryBuilder } from 'objection';

export interface Paging {
  page: number;
  per_page: number;
}

export async function pageOf<Row extends Model, Item>(
  query: QueryBuilder<Row, Row[]>,
  { page, per_page }: Paging,
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const { results, total } = await query.page(page - 1, per_page);
  return { items: (results as Row[]).map(present), total };
}
