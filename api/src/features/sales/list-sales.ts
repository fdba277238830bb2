import {
  isoOf,
  type listSales,
  type Page,
  type ParsedInput,
  type SaleSummary,
  spanOfDays,
  sumOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { contains } from '../../platform/db/dialect';
import { searchKeyOf } from '../../platform/db/key';
import { pageOf } from '../../platform/db/page';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';
import { DueEntryRow, PaymentRow, SaleLineRow, SaleRow } from './sale-rows';

type Filters = ParsedInput<typeof listSales>['query'];

function salesMatching(
  db: Knex,
  salon_id: number,
  { date, client_id, only, search }: Filters,
): QueryBuilder<SaleRow> {
  const sales = SaleRow.query(db).where({ salon_id });
  const unsettled = (table: string): Knex.QueryBuilder =>
    db(table).select('sale_id').where({ salon_id }).groupBy('sale_id').havingRaw('sum(amount) > 0');
  if (date) sales.whereBetween('created_at', spanOfDays(date));
  if (client_id) sales.where({ client_id });
  if (only === 'due') sales.whereIn('id', unsettled('due_entries'));
  if (only === 'unrecorded') sales.whereIn('id', unsettled('payments').where('method', 'unrecorded'));
  if (search) {
    const named = db('clients')
      .select('id')
      .where({ salon_id })
      .whereRaw(...contains('search_key', searchKeyOf(search)));
    const number = search.toUpperCase().replace(/^#|\s/g, '');
    sales.where((either) => either.whereRaw(...contains('number', number)).orWhereIn('client_id', named));
  }
  return sales.orderBy('created_at', 'desc').orderBy('id', 'desc');
}

export async function pageOfSales(db: Knex, salonId: number, filters: Filters): Promise<Page<SaleSummary>> {
  const { items: sales, total } = await pageOf(salesMatching(db, salonId, filters), filters, (sale) => sale);
  const ids = sales.map(({ id }) => id);
  const bySale = <Row extends { sale_id: number | null }>(rows: Row[]): Map<number | null, Row[]> =>
    groupBy(rows, ({ sale_id }) => sale_id);
  const lines = bySale(await SaleLineRow.query(db).whereIn('sale_id', ids).orderBy('id'));
  const dues = bySale(await DueEntryRow.query(db).whereIn('sale_id', ids));
  const payments = bySale(
    await PaymentRow.query(db).whereIn('sale_id', ids).whereNotIn('kind', ['tip', 'refund']).orderBy('id'),
  );

  const items = sales.map((sale): SaleSummary => {
    const entries = (entry: string): SaleLineRow[] =>
      lines.get(sale.id)?.filter((line) => line.entry === entry) ?? [];
    const advances = sale.voided_at ? [] : sale.tenders.filter(({ kind }) => kind === 'advance');
    const paid = groupBy([...advances, ...(payments.get(sale.id) ?? [])], ({ method }) => method);
    return {
      ...sale,
      issued_at: isoOf(sale.created_at),
      void: sale.voided_at !== null,
      items: entries('sale').map(({ name }) => name),
      refunded: sumOf(entries('refund').map((line) => -line.total)),
      due: totalOf(dues.get(sale.id) ?? []),
      methods: [...paid].filter(([, own]) => totalOf(own) > 0).map(([method]) => method),
    };
  });
  return { items, total };
}
