// Each of these runs under the salon's lock, which is what keeps names and barcodes unique.
import { type Day, dayOf, MOST_PRODUCTS, type ProductChanges, type ProductFields } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow } from 'objection';
import { insertMany } from '../../platform/db/insert-many';
import { keyOf } from '../../platform/db/key';
import { conflict, invalid } from '../../platform/http/refusals';
import { ProductRow, productsOf, StockEntryRow } from './product-rows';

const USUAL_LOW_STOCK = 2;

interface Adding {
  salon_id: number;
  made_by: number;
  created_at: number;
}

async function refuseTwin(trx: Knex, salonId: number, fields: ProductChanges, ownId = 0): Promise<void> {
  const others = () => productsOf(trx, salonId).whereNot('id', ownId);
  const namesake = fields.name && (await others().findOne({ name_key: keyOf(fields.name) }));
  if (namesake) throw conflict('product_exists', `You already have ${namesake.name}`, 'name');

  const holder = fields.barcode && (await others().findOne({ barcode: fields.barcode }));
  if (holder) throw conflict('product_exists', `This barcode is on ${holder.name}`, 'barcode');
}

/** Stores products that the caller has checked. The stock that each starts with is its ledger's first count. */
export async function insertProducts(
  trx: Knex,
  products: readonly ProductFields[],
  { salon_id, made_by, created_at }: Adding,
): Promise<void> {
  const last = await trx(ProductRow.tableName).where({ salon_id }).max({ id: 'id' }).first();
  const rows = products.map(({ name, price, gst_rate, hsn, barcode, cost, low_stock, stock }) => ({
    ...{ salon_id, created_at, name, name_key: keyOf(name), price, gst_rate },
    hsn: hsn ?? null,
    barcode: barcode ?? null,
    cost: cost ?? null,
    low_stock: low_stock ?? USUAL_LOW_STOCK,
    stock: stock ?? 0,
  }));
  await insertMany(trx, ProductRow.tableName, rows);

  const stocked = await trx(ProductRow.tableName)
    .select({ product_id: 'id', quantity: 'stock' })
    .where({ salon_id })
    .where('id', '>', last?.id ?? 0)
    .whereNot('stock', 0);
  const opening = { kind: 'counted', note: 'Opening stock', made_by, created_at };
  await insertMany(
    trx,
    StockEntryRow.tableName,
    stocked.map((each) => ({ ...each, ...opening })),
  );
}

export async function addProduct(trx: Knex, fields: ProductFields, adding: Adding): Promise<ProductRow> {
  const shelf = () => productsOf(trx, adding.salon_id);
  if ((await shelf().resultSize()) >= MOST_PRODUCTS) {
    throw conflict('too_many', `A salon can have at most ${MOST_PRODUCTS} products`);
  }
  await refuseTwin(trx, adding.salon_id, fields);
  await insertProducts(trx, [fields], adding);
  return shelf().orderBy('id', 'desc').first().throwIfNotFound();
}

/** A change that has begun becomes the product's own rate first, so that it cannot outlast a later one. */
function rateColumns(product: ProductRow, changes: ProductChanges, today: Day): PartialModelRow<ProductRow> {
  const { gst_rate = product.rateOn(today), next_gst_rate: next } = changes;
  if (next && next.date <= today) throw invalid('next_gst_rate.date', 'Choose a day after today');
  if (next === undefined && (product.next_gst_rate_on ?? today) > today) return { gst_rate };
  return { gst_rate, next_gst_rate: next?.rate ?? null, next_gst_rate_on: next?.date ?? null };
}

export async function changeProduct(
  trx: Knex,
  product: ProductRow,
  changes: ProductChanges,
  now: number,
): Promise<ProductRow> {
  await refuseTwin(trx, product.salon_id, changes, product.id);
  const { next_gst_rate: _next, ...fields } = changes;
  return product.$query(trx).patchAndFetch({
    ...fields,
    ...rateColumns(product, changes, dayOf(now)),
    name_key: keyOf(fields.name ?? product.name),
  });
}
