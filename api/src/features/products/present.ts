import { dayOf, isoOf, type Product } from '@nikhaar/contract';
import type { ProductRow } from './product-rows';

export function presentProduct(product: ProductRow, now: number, isOwner: boolean): Product {
  const { next_gst_rate: rate, next_gst_rate_on: date } = product;
  const today = dayOf(now);
  return {
    id: product.id,
    salon_id: product.salon_id,
    name: product.name,
    price: product.price,
    cost: isOwner ? product.cost : null,
    gst_rate: product.rateOn(today),
    next_gst_rate: rate !== null && date !== null && date > today ? { rate, date } : null,
    hsn: product.hsn,
    barcode: product.barcode,
    stock: product.stock,
    low_stock: product.low_stock,
    created_at: isoOf(product.created_at),
  };
}
