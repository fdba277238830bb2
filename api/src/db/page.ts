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
  const skipped = (page - 1) * per_page;
  const rows = await query.clone().offset(skipped).limit(per_page);
  // A last page that is not full gives the total without a count.
  const isLast = rows.length < per_page && (rows.length > 0 || page === 1);
  return { items: rows.map(present), total: isLast ? skipped + rows.length : await query.resultSize() };
}
