import * as z from 'zod/mini';
import { AUDIENCES } from '../taxonomy';
import { balanceParts, bookingParts, movingInParts } from './moving-in';

/** A line with several prices holds several services, which `part` counts from 0. */
const place = { line: z.int(), part: z.int() };

const namesake = z.object({
  line: z.int(),
  name: z.string(),
  details: z.string(),
  /** Who else has the name: an earlier line of the file or, with no line, a stored client. */
  matches: z.array(z.object({ key: z.string(), line: z.nullable(z.int()), details: z.string() })),
  answered: z.boolean(),
});

const reportParts = {
  errors: z.array(
    z.object({
      ...place,
      message: z.string(),
      /** The fields at fault. */
      fields: z.array(z.string()),
      /** The line's text by field, to be corrected. Null when the fault is the whole file's. */
      values: z.nullable(z.record(z.string(), z.string())),
    }),
  ),
  /** Headings, totals, repeats and lines left out, so that no line goes missing unexplained. */
  skipped: z.array(
    z.object({
      ...place,
      text: z.string(),
      message: z.string(),
      /** A correction, even an empty one, makes the line a record after all. */
      can_keep: z.boolean(),
    }),
  ),
  /** Lines that may be somebody who is known already. Until it is answered, each stays a separate client. */
  namesakes: z.array(namesake),
  /** How each column was read. A rate card has none. */
  columns: z.array(
    z.object({
      header: z.string(),
      sample: z.string(),
      field: z.nullable(z.string()),
      /** What the column does without filling a field, in words for the owner. */
      effect: z.optional(z.string()),
    }),
  ),
  ignored_columns: z.array(z.string()),
  /** A workbook's sheets, and the one that was read. */
  sheets: z.array(z.string()),
  sheet: z.nullable(z.string()),
  /** How many of the rows are new. An import without errors adds exactly these. */
  new_count: z.int(),
  /** How many stored clients gain details, such as notes or a birthday. */
  updated_count: z.int(),
};

const rowParts = {
  ...place,
  name: z.string(),
  /** The salon has this one already. Nothing of it is replaced. */
  known: z.boolean(),
  /** What the row adds to a known client, or what a known service or product keeps although the row differs. */
  remark: z.nullable(z.string()),
};

/** The file's own figure, where tax was added to make `price`. */
const price_before_tax = z.optional(z.number());

export const serviceImportReport = z.object({
  rows: z.array(
    z.object({
      ...rowParts,
      price: z.int(),
      price_before_tax,
      price_from: z.boolean(),
      duration: z.int(),
      category: z.string(),
      description: z.nullable(z.string()),
      audience: z.enum(AUDIENCES),
      cleanup_minutes: z.int(),
    }),
  ),
  ...reportParts,
});

export const clientImportReport = z.object({
  rows: z.array(
    z.object({
      ...rowParts,
      phone: z.nullable(z.string()),
      phone_display: z.nullable(z.string()),
      email: z.nullable(z.string()),
      notes: z.nullable(z.string()),
      birthday: z.nullable(z.string()),
      birth_year: z.nullable(z.int()),
      visited_before_on: z.nullable(z.string()),
      /** What the old system called them. */
      old_id: z.nullable(z.string()),
    }),
  ),
  ...reportParts,
});

export const productImportReport = z.object({
  rows: z.array(
    z.object({
      ...rowParts,
      price: z.int(),
      price_before_tax,
      gst_rate: z.int(),
      hsn: z.nullable(z.string()),
      barcode: z.nullable(z.string()),
      cost: z.nullable(z.int()),
      stock: z.int(),
      low_stock: z.optional(z.int()),
    }),
  ),
  ...reportParts,
});

export const bookingImportReport = z.object({
  rows: z.array(z.object({ ...rowParts, ...bookingParts })),
  ...reportParts,
  ...movingInParts,
});

export const balanceImportReport = z.object({
  rows: z.array(z.object({ ...rowParts, ...balanceParts })),
  ...reportParts,
  ...movingInParts,
});

export type ImportedBooking = z.output<typeof bookingImportReport>['rows'][number];
export type ImportedBalance = z.output<typeof balanceImportReport>['rows'][number];
/** What the reports of bookings and balances have besides. */
export type MovingInParts = Pick<z.output<typeof bookingImportReport>, keyof typeof movingInParts>;
export type ImportedProduct = z.output<typeof productImportReport>['rows'][number];
export type ImportedService = z.output<typeof serviceImportReport>['rows'][number];
export type ImportedClient = z.output<typeof clientImportReport>['rows'][number];
export type ImportReport<Row> = Omit<z.output<typeof clientImportReport>, 'rows'> & { rows: Row[] };
export type ImportError = ImportReport<unknown>['errors'][number];
export type ImportColumn = ImportReport<unknown>['columns'][number];
export type SkippedLine = ImportReport<unknown>['skipped'][number];
export type Namesake = z.output<typeof namesake>;
