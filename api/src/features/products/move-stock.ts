import type { Knex } from 'knex';
import { ProductRow, StockEntryRow } from './product-rows';

type Movement = Pick<StockEntryRow, 'product_id' | 'kind' | 'quantity' | 'made_by' | 'created_at'> &
  Partial<Pick<StockEntryRow, 'sale_id' | 'note'>>;

/** Stock may go below zero, since a shelf that was never counted must not stop a sale. */
export async function moveStock(trx: Knex, movement: Movement): Promise<StockEntryRow> {
  await ProductRow.query(trx).findById(movement.product_id).increment('stock', movement.quantity);
  return StockEntryRow.query(trx).insert(movement);
}
