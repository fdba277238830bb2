import * as z from 'zod/mini';

export const product = z.object({
  id: z.int(),
  salon_id: z.int(),
  name: z.string(),
  /** Tax included. */
  price: z.int(),
  /** What the salon pays for one. Only the owner sees it. */
  cost: z.nullable(z.int()),
  /** Per cent, today. */
  gst_rate: z.int(),
  /** A change of rate that has not begun. */
  next_gst_rate: z.nullable(z.object({ rate: z.int(), date: z.string() })),
  hsn: z.nullable(z.string()),
  barcode: z.nullable(z.string()),
  /** The sum of its movements. It is below zero when more was sold than was entered. */
  stock: z.int(),
  /** It is running low at this stock or less. */
  low_stock: z.int(),
  created_at: z.string(),
});
export type Product = z.output<typeof product>;
