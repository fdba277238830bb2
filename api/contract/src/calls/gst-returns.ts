import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf } from '../fields';
import { gstin, month } from '../money-fields';

export const BOOK_FILES = ['register', 'rates', 'advances'] as const;
export type BookFile = (typeof BOOK_FILES)[number];

/** The tables of GSTR-1, the monthly return of sales. */
export const GSTR1_FILES = ['b2b', 'b2cs', 'cdnr', 'exemp', 'hsn-b2b', 'hsn-b2c', 'docs'] as const;
export type Gstr1File = (typeof GSTR1_FILES)[number];

/** Net of the month's credit notes. SGST is the same as CGST. */
const sums = { taxable_paise: z.int(), cgst_paise: z.int(), sgst_paise: z.int(), total: z.int() };

const gstSummary = z.object({
  ...sums,
  /** Each kind that was issued. `total` leaves out the cancelled, and is negative for credit notes. */
  documents: z.array(z.object({ title: z.string(), count: z.int(), cancelled: z.int(), total: z.int() })),
  /** What tax invoices supplied, by rate and code. */
  rates: z.array(
    z.object({ ...sums, gstin: z.string(), gst_rate: z.int(), tax_code: z.nullable(z.string()) }),
  ),
  /** Sold on receipts and bills of supply. */
  untaxed: z.int(),
  /** Gift cards and wallets sold, which are taxed when they are spent. */
  stored_value: z.int(),
  open_advances: z.object({ count: z.int(), total: z.int() }),
  /** The GSTINs under which tax invoices or their credit notes were issued. Each files its own return. */
  returns: z.array(z.object({ gstin: z.string(), rows: z.record(z.string(), z.int()) })),
  /** Products on the month's tax invoices that still have no HSN. */
  without_code: z.array(z.string()),
});
export type GstSummary = z.output<typeof gstSummary>;

const monthCall = {
  method: 'GET',
  access: ['salon_owner'],
  reads: ['sales', 'visits', 'products'],
  params: byId,
  lengthy: true,
} as const;

export const getGstSummary = defineCall({
  ...monthCall,
  path: '/api/salons/:id/gst-summary',
  summary: "A month's documents and tax, each counted on the IST day of its issue",
  query: z.object({ month }),
  output: gstSummary,
});

export const getGstFile = defineCall({
  ...monthCall,
  path: '/api/salons/:id/gst-file',
  summary:
    "One of a month's files for the accountant. A table of GSTR-1 needs `gstin` if the month has several",
  query: z.object({
    month,
    file: oneOf('File', [...BOOK_FILES, ...GSTR1_FILES]),
    gstin: z.optional(gstin),
  }),
  download: 'text/csv',
});
