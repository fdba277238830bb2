import type { SalonClient } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Columns, csvOf } from '../../platform/csv';
import { inTurns, loadInTurns } from '../../platform/db/batches';
import { presentProduct, productsOf } from '../products';
import { billedLinesOf } from '../sales';
import { ClientRow, clientsWithTotals, menuOf, presentClient } from '../salon';
import { VisitRow } from '../visits';
import { CLIENT_COLUMNS, PRODUCT_COLUMNS, SERVICE_COLUMNS, VISIT_COLUMNS } from './columns';

export async function servicesCsv(db: Knex, salonId: number): Promise<Buffer> {
  return csvOf(inTurns(await menuOf(db, salonId)), SERVICE_COLUMNS);
}

export async function productsCsv(db: Knex, salonId: number, now: number): Promise<Buffer> {
  const shelf = await productsOf(db, salonId).orderBy(['name_key', 'id']);
  return csvOf(inTurns(shelf.map((product) => presentProduct(product, now, true))), PRODUCT_COLUMNS);
}

export function clientsCsv(db: Knex, salonId: number, more: Columns<SalonClient> = {}): Promise<Buffer> {
  const order = ['name_key', 'id'];
  const batches = loadInTurns(
    db(ClientRow.tableName).where('salon_id', salonId).orderBy(order),
    async (ids) => (await clientsWithTotals(db).findByIds(ids).orderBy(order)).map(presentClient),
  );
  return csvOf(batches, { ...CLIENT_COLUMNS, ...more });
}

/** `visits` selects from the visits' table. */
export function visitsCsv(db: Knex, visits: Knex.QueryBuilder): Promise<Buffer> {
  const order = ['starts_at', 'id'];
  const batches = loadInTurns(visits.orderBy(order), async (ids) => {
    const batch = await VisitRow.query(db).findByIds(ids).withGraphFetched('[items, client]').orderBy(order);
    const billed = await billedLinesOf(db, batch);
    return batch.map((visit) => Object.assign(visit, { lines: billed.get(visit.id) }));
  });
  return csvOf(batches, VISIT_COLUMNS);
}
