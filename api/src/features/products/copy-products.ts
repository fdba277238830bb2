import type { Knex } from 'knex';
import { insertMany } from '../../platform/db/insert-many';
import type { SalonCopied } from '../salon';
import { ProductRow, productsOf } from './product-rows';

/** A new branch sells the same things, and its shelf is empty. */
export async function copyProducts(trx: Knex, { from, to, now }: SalonCopied): Promise<void> {
  const products = await productsOf(trx, from.id).orderBy('id');
  await insertMany(
    trx,
    ProductRow.tableName,
    products.map(({ id: _id, ...product }) => ({ ...product, salon_id: to.id, stock: 0, created_at: now })),
  );
}
