import * as z from 'zod/mini';
import { defineCall, type Upload } from '../call';
import { byId, flag, id, listOf, oneOf, retryable, wholeNumber } from '../fields';
import { gstRate } from '../money-fields';
import {
  balanceImportReport,
  bookingImportReport,
  clientImportReport,
  productImportReport,
  serviceImportReport,
} from '../records/import-report';
import { BALANCE_KINDS } from '../records/moving-in';
import { serviceFields } from './services';

export const MAX_IMPORT_ROWS = 20_000;
export const MAX_IMPORT_COLUMNS = 200;
/** More than any field holds, so a cell that is cut to this is still refused as too long. */
export const LONGEST_CELL = 11_000;

export const IMPORT_FILE: Upload = {
  field: 'file',
  maxBytes: 5 * 1024 * 1024,
  tooLarge: 'The file is larger than 5 MB. Split it, and import each part',
};

export const SERVICE_IMPORT_FIELDS = [
  'name',
  'price',
  'duration',
  'category',
  'audience',
  'cleanup_minutes',
  'description',
] as const;
export type ServiceImportField = (typeof SERVICE_IMPORT_FIELDS)[number];

export const CLIENT_IMPORT_FIELDS = [
  'name',
  'middle_name',
  'last_name',
  'phone',
  'email',
  'birthday',
  'last_visit',
  'client_id',
  'notes',
] as const;
export type ClientImportField = (typeof CLIENT_IMPORT_FIELDS)[number];

export const PRODUCT_IMPORT_FIELDS = [
  'name',
  'price',
  'gst_rate',
  'hsn',
  'barcode',
  'cost',
  'stock',
  'low_stock',
] as const;
export type ProductImportField = (typeof PRODUCT_IMPORT_FIELDS)[number];

const WHOSE = ['name', 'last_name', 'phone', 'client_id'] as const;

// biome-ignore format: a list of words
export const BOOKING_IMPORT_FIELDS = [
  ...WHOSE, 'date', 'time', 'end', 'service', 'staff', 'price', 'duration', 'status', 'source', 'reference', 'notes',
] as const;
export type BookingImportField = (typeof BOOKING_IMPORT_FIELDS)[number];

/** A column can also be a kind of balance, as on a client list with a Wallet and a Due. */
// biome-ignore format: a list of words
export const BALANCE_IMPORT_FIELDS = [
  ...WHOSE, 'kind', 'balance', ...BALANCE_KINDS,
  'package', 'service', 'size', 'used', 'paid', 'percent_off', 'code', 'expires', 'shared_with', 'status', 'reference',
] as const;
export type BalanceImportField = (typeof BALANCE_IMPORT_FIELDS)[number];

const lineNumber = wholeNumber('Line', { min: 1, max: 10_000_000 });

const field = oneOf('Column', [
  ...new Set([
    ...SERVICE_IMPORT_FIELDS,
    ...CLIENT_IMPORT_FIELDS,
    ...PRODUCT_IMPORT_FIELDS,
    ...BOOKING_IMPORT_FIELDS,
    ...BALANCE_IMPORT_FIELDS,
  ]),
]);

const atMost = (label: string, max: number): z.ZodMiniString<string> =>
  z.string(`${label} must be text`).check(z.maxLength(max, `${label} must be at most ${max} characters`));

const part = wholeNumber('Part', { min: 0, max: 1000 });

const correction = z.object({
  line: lineNumber,
  /** One of the line's records, where it has several. Without it, the correction is the whole line's. */
  part: z.optional(part),
  values: z.partialRecord(field, atMost('A correction', LONGEST_CELL)),
});

const importOptions = z.object({
  /** A workbook's sheet, in place of the one whose headers fit best. */
  sheet: z.optional(atMost('Sheet', 200)),
  /** The field of each column in turn, in place of what the headers say. Null ignores a column. */
  columns: z.optional(listOf('Columns', z.nullable(field), MAX_IMPORT_COLUMNS)),
  /** Text by field that replaces a line's own, and is read by the same rules. */
  corrections: z.optional(listOf('Corrections', correction, MAX_IMPORT_ROWS)),
  leave_out: z.optional(listOf('Lines to leave out', lineNumber, MAX_IMPORT_ROWS)),
  leave_out_parts: z.optional(
    listOf('Parts to leave out', z.object({ line: lineNumber, part }), MAX_IMPORT_ROWS),
  ),
  /** Whether a table's first row is its header, where its words do not say. */
  has_header: z.optional(flag('Header')),
  /** Answers to the report's `namesakes`: the `key` of the match that a line is, or null for somebody else. */
  namesakes: z.optional(
    listOf(
      'Namesakes',
      z.object({ line: lineNumber, same_as: z.nullable(atMost('A match', 40)) }),
      MAX_IMPORT_ROWS,
    ),
  ),
  /** Minutes for every service that has no duration. */
  default_duration: z.optional(serviceFields.shape.duration),
  /** Per cent, for every product that has no rate. */
  default_gst_rate: z.optional(gstRate),
  /** The file's prices are before tax. Services gain the salon's rate, and products their own. */
  add_tax: z.optional(flag('Add tax')),
  /** How 5/1/27 is read. Without it the day comes first, and a file that seems to say otherwise is refused. */
  date_order: z.optional(oneOf('Date order', ['day_first', 'month_first'])),
  /** Answers to the report's `unknown`: the `id` of a member or service. A member can also be added or be anyone free, and a service be skipped. */
  matches: z.optional(
    listOf(
      'Matches',
      z.object({
        field: oneOf('Field', ['staff', 'service']),
        text: atMost('A name', 500),
        as: z.union(
          [id('A match'), z.enum(['new', 'anyone', 'skip'])],
          'A match must be an id, "new", "anyone" or "skip"',
        ),
      }),
      MAX_IMPORT_ROWS,
    ),
  ),
  /** Imports bookings although they overlap. */
  keep_clashes: z.optional(flag('Keep clashes')),
  /** Imported bookings get the reminders that a desk booking gets. */
  remind: z.optional(flag('Remind')),
  /** What a balance is when its row does not say. */
  default_kind: z.optional(oneOf('Kind of balance', BALANCE_KINDS)),
  /** Balances with `can_add` that are further ones. */
  add_anyway: z.optional(listOf('Balances to add', z.object({ line: lineNumber, part }), MAX_IMPORT_ROWS)),
});
export type ImportOptions = z.output<typeof importOptions>;

const NOT_A_FLAG = 'dry_run must be true or false';
const dryRun = z.pipe(
  z.string(NOT_A_FLAG).check(z.maxLength(10, NOT_A_FLAG)),
  z.stringbool({ error: NOT_A_FLAG }) as z.ZodMiniType<boolean, string>,
);

const importCall = {
  method: 'POST',
  access: ['salon_owner'],
  params: byId,
  query: z.object({
    dry_run: z.optional(dryRun),
  }),
  headers: retryable,
  upload: IMPORT_FILE,
  body: importOptions,
} as const;

export const importServices = defineCall({
  ...importCall,
  path: '/api/salons/:id/services/import',
  summary: 'Add services from CSV, TSV, xlsx or a rate card: all of them, or 400 with the report and none',
  output: serviceImportReport,
  changes: ['menu', 'salons', 'tax'],
});

export const importClients = defineCall({
  ...importCall,
  path: '/api/salons/:id/clients/import',
  summary: 'Add clients from CSV, TSV, xlsx, vCard or a list: all of them, or 400 with the report and none',
  output: clientImportReport,
  changes: ['clients'],
});

export const importProducts = defineCall({
  ...importCall,
  path: '/api/salons/:id/products/import',
  summary: 'Add products from CSV, TSV, xlsx or a price list: all of them, or 400 with the report and none',
  output: productImportReport,
  changes: ['products'],
});

export const importBookings = defineCall({
  ...importCall,
  path: '/api/salons/:id/appointments/import',
  summary:
    'Add upcoming bookings from CSV, TSV or xlsx, and tell nobody: all of them, or 400 with the report and none',
  output: bookingImportReport,
  changes: ['visits', 'clients', 'team', 'salons'],
});

export const importBalances = defineCall({
  ...importCall,
  path: '/api/salons/:id/balances/import',
  summary:
    'Add opening wallets, sittings, memberships, dues and gift cards, with no sale: all of them, or 400 with the report and none',
  output: balanceImportReport,
  changes: ['packages', 'clients', 'sales', 'gift-cards'],
});
