import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, line, oneOf, paging, retryable, wholeNumber } from '../fields';
import { gstRate, rupees, taxCode } from '../money-fields';
import { product } from '../records/product';
import { westernDigits } from '../text';
import { day } from '../time-fields';

export const MOST_PRODUCTS = 5000;
const MOST_PIECES = 1_000_000;

/** Packets print a barcode's digits in groups, and a scanner sends them together. */
export function tidyBarcode(typed: string): string {
  return westernDigits(typed).replace(/\s/g, '').toUpperCase();
}

const barcode = line('Barcode', { max: 64 }).check(
  z.overwrite(tidyBarcode),
  z.regex(/^[!-~]+$/, 'Barcode must be digits, English letters or punctuation'),
  z.refine(
    (code: string) => !/^\d([.,]\d+)?E\+\d+$/.test(code),
    'A spreadsheet shortened this barcode, and its last digits are lost. Format that column as text, and enter it again',
  ),
);

const pieces = (label: string): ReturnType<typeof wholeNumber> =>
  wholeNumber(label, { min: 0, max: MOST_PIECES });

const details = z.object({
  name: line('Name', { min: 1, max: 100 }),
  /** Tax included. */
  price: rupees('Price'),
  gst_rate: gstRate,
  hsn: clearable(taxCode('HSN')),
  barcode: clearable(barcode),
  cost: clearable(rupees('Cost')),
  low_stock: z.optional(pieces('Low stock')),
});

const productFields = z.extend(details, { stock: z.optional(pieces('Stock')) });
export type ProductFields = z.output<typeof productFields>;

/** Other books may have sold more than they had entered, so their stock can be below zero. */
export const importedProductFields = z.extend(details, {
  stock: z.optional(wholeNumber('Stock', { min: -MOST_PIECES, max: MOST_PIECES })),
});

const productChanges = z.extend(z.partial(details), {
  /** A rate that takes over on a later day. Null withdraws it. */
  next_gst_rate: z.optional(
    z.nullable(z.object({ rate: gstRate, date: day }, 'Next GST rate must have a rate and a date')),
  ),
});
export type ProductChanges = z.output<typeof productChanges>;

const ownersCall = { access: ['salon_owner'], params: byId } as const;

export const createProduct = defineCall({
  ...ownersCall,
  method: 'POST',
  path: '/api/salons/:id/products',
  summary: 'Add a product, with the stock that is on the shelf',
  changes: ['products'],
  headers: retryable,
  body: productFields,
  output: product,
  creates: true,
});

export const listProducts = defineCall({
  ...ownersCall,
  method: 'GET',
  path: '/api/salons/:id/products',
  summary:
    "A salon's products by name. `search` is words of a name or a whole barcode, and `only=low` lists the emptiest first",
  reads: ['products'],
  query: z.object({
    ...paging,
    search: z.optional(line('Search', { max: 100 })),
    only: z.optional(oneOf('Only', ['low'])),
  }),
  output: product,
  paged: true,
});

export const getProduct = defineCall({
  ...ownersCall,
  method: 'GET',
  path: '/api/products/:id',
  summary: 'One product, with its stock',
  reads: ['products'],
  output: product,
});

export const updateProduct = defineCall({
  ...ownersCall,
  method: 'PUT',
  path: '/api/products/:id',
  summary: 'Change a product. Bills keep the name, price and rate that they were issued with',
  changes: ['products'],
  body: productChanges,
  output: product,
});

export const deleteProduct = defineCall({
  ...ownersCall,
  method: 'DELETE',
  path: '/api/products/:id',
  summary: 'Stop selling a product. Its bills stay, and its name and barcode are free again',
  changes: ['products'],
});

export const STOCK_MOVES = ['received', 'used', 'counted'] as const;
export type StockMove = (typeof STOCK_MOVES)[number];

export const moveProductStock = defineCall({
  ...ownersCall,
  method: 'POST',
  path: '/api/products/:id/stock',
  summary: 'Record pieces that were received or used in the salon, or how many a count found',
  changes: ['products'],
  headers: retryable,
  retry: { byAnyLogin: true },
  body: z.object({
    kind: oneOf('Kind', STOCK_MOVES),
    quantity: pieces('Quantity'),
    note: clearable(line('Note', { max: 200 })),
  }),
  output: product,
  creates: true,
});

const stockEntry = z.object({
  id: z.int(),
  created_at: z.string(),
  /** `received`, `sold`, `returned`, `used` or `counted`. */
  kind: z.string(),
  /** Negative when stock went down. For a count, the difference that it found. */
  quantity: z.int(),
  /** The stock after it. */
  stock: z.int(),
  sale_id: z.nullable(z.int()),
  sale_number: z.nullable(z.string()),
  note: z.nullable(z.string()),
  made_by: z.string(),
});
export type StockEntry = z.output<typeof stockEntry>;

export const listStockEntries = defineCall({
  ...ownersCall,
  method: 'GET',
  path: '/api/products/:id/stock',
  summary: "The movements of a product's stock, the latest first",
  reads: ['products'],
  query: z.object(paging),
  output: stockEntry,
  paged: true,
});
