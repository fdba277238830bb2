import {
  createProduct,
  deleteProduct,
  fold,
  getProduct,
  listProducts,
  listStockEntries,
  moveProductStock,
  tidyBarcode,
  updateProduct,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { contains } from '../../platform/db/dialect';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { invalid, notFound } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import { changeSalon, roleAt, salonFor } from '../salon';
import { ledgerOf } from './ledger';
import { moveStock } from './move-stock';
import { presentProduct } from './present';
import { ProductRow, productsOf, StockEntryRow } from './product-rows';
import { addProduct, changeProduct } from './save-product';

type ProductScope = Pick<HandlerInput<typeof getProduct>, 'user' | 'params'>;

/** The product in the path, for a login of its salon. */
async function findProduct(
  db: Knex,
  { user, params }: ProductScope,
): Promise<{ product: ProductRow; isOwner: boolean }> {
  const product = await ProductRow.query(db).whereNull('deleted_at').findById(params.id);
  const role = product && (await roleAt(db, product.salon_id, user));
  if (!product || !role) throw notFound('Product');
  return { product, isOwner: role === 'owner' };
}

async function asOwner<Result>(
  scope: ProductScope & { db: Knex },
  change: (trx: Knex, product: ProductRow) => PromiseLike<Result>,
): Promise<Result> {
  const { product } = await findProduct(scope.db, scope);
  return changeSalon(scope, product.salon_id, async (trx) =>
    change(trx, (await findProduct(trx, scope)).product),
  );
}

function narrow(products: QueryBuilder<ProductRow>, search: string): void {
  const barcode = tidyBarcode(search);
  products
    .where((either) =>
      either.where({ barcode }).orWhere((named) => {
        for (const word of fold(search).split(' ')) named.whereRaw(...contains('name_key', word));
      }),
    )
    .orderByRaw('case when barcode = ? then 0 else 1 end', [barcode]);
}

export const productRoutes: Route[] = [
  handle(createProduct, ({ db, user, params, body, requestKey, now }) =>
    changeSalon({ db, user }, params.id, async (trx, salon) => {
      const product = await once(
        trx,
        requestKey,
        () => addProduct(trx, body, { salon_id: salon.id, made_by: user.id, created_at: now }),
        (id) => productsOf(trx, salon.id).findById(id),
      );
      return presentProduct(product, now, true);
    }),
  ),

  handle(listProducts, async ({ db, user, params, query, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const isOwner = (await roleAt(db, salon.id, user)) === 'owner';
    const products = productsOf(db, salon.id);
    if (query.search) narrow(products, query.search);
    if (query.only) products.whereColumn('stock', '<=', 'low_stock').orderBy('stock');
    return pageOf(products.orderBy(['name_key', 'id']), query, (each) => presentProduct(each, now, isOwner));
  }),

  handle(getProduct, async (scope) => {
    const { product, isOwner } = await findProduct(scope.db, scope);
    return presentProduct(product, scope.now, isOwner);
  }),

  handle(updateProduct, (scope) =>
    asOwner(scope, async (trx, product) =>
      presentProduct(await changeProduct(trx, product, scope.body, scope.now), scope.now, true),
    ),
  ),

  handle(deleteProduct, async (scope) => {
    await asOwner(scope, (trx, product) => product.$query(trx).patch({ deleted_at: scope.now }));
  }),

  handle(moveProductStock, async (scope) => {
    const { db, user, body, requestKey, now } = scope;
    const { kind, quantity: given, note } = body;
    const { salon_id: salonId } = (await findProduct(db, scope)).product;
    if (given === 0 && kind !== 'counted') throw invalid('quantity', 'Quantity must be at least 1');

    return transact(db, { salonId }, async (trx) => {
      const { id, stock } = (await findProduct(trx, scope)).product;
      const quantity = { received: given, used: -given, counted: given - stock }[kind];
      await once(
        trx,
        requestKey,
        () => moveStock(trx, { product_id: id, kind, quantity, note, made_by: user.id, created_at: now }),
        (entryId) => StockEntryRow.query(trx).findById(entryId),
      );
      const { product, isOwner } = await findProduct(trx, scope);
      return presentProduct(product, now, isOwner);
    });
  }),

  handle(listStockEntries, async (scope) => {
    const { product } = await findProduct(scope.db, scope);
    return ledgerOf(scope.db, product.id, scope.query);
  }),
];
