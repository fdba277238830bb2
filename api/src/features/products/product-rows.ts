import type { Day } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { RecordModel } from '../../platform/db/base-model';

export class ProductRow extends RecordModel {
  static override tableName = 'products';

  declare salon_id: number;
  declare name: string;
  declare name_key: string;
  declare price: number;
  declare cost: number | null;
  declare gst_rate: number;
  /** Takes the place of `gst_rate` from its day. */
  declare next_gst_rate: number | null;
  declare next_gst_rate_on: Day | null;
  declare hsn: string | null;
  declare barcode: string | null;
  /** Always the sum of its entries. Only `moveStock` writes it. */
  declare stock: number;
  declare low_stock: number;
  declare deleted_at: number | null;

  rateOn(day: Day): number {
    const hasChanged = this.next_gst_rate_on !== null && this.next_gst_rate_on <= day;
    return (hasChanged ? this.next_gst_rate : null) ?? this.gst_rate;
  }
}

/** One movement of a product's stock. */
export class StockEntryRow extends RecordModel {
  static override tableName = 'stock_entries';

  declare product_id: number;
  declare kind: 'received' | 'sold' | 'returned' | 'used' | 'counted';
  /** Negative when stock went down. */
  declare quantity: number;
  declare sale_id: number | null;
  declare note: string | null;
  declare made_by: number;
}

export function productsOf(db: Knex, salonId: number): QueryBuilder<ProductRow> {
  return ProductRow.query(db).where('salon_id', salonId).whereNull('deleted_at');
}
