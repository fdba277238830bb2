import * as z from 'zod/mini';
import { AUDIENCES } from '../taxonomy';

const reportParts = {
  errors: z.array(
    z.object({
      line: z.int(),
      message: z.string(),
      /** The fields at fault. */
      fields: z.array(z.string()),
      /** The line's text by field, to be corrected. Null when the fault is the whole file's. */
      values: z.nullable(z.record(z.string(), z.string())),
    }),
  ),
  /** Headings, totals, repeats and lines left out, so that no line goes missing unexplained. */
  skipped: z.array(z.object({ line: z.int(), text: z.string(), message: z.string() })),
  /** How each column was read. A rate card has none. */
  columns: z.array(z.object({ header: z.string(), sample: z.string(), field: z.nullable(z.string()) })),
  ignored_columns: z.array(z.string()),
  /** A workbook's sheets, and the one that was read. */
  sheets: z.array(z.string()),
  sheet: z.nullable(z.string()),
  /** How many of the rows are new. An import without errors adds exactly these. */
  new_count: z.int(),
};

const rowParts = {
  line: z.int(),
  name: z.string(),
  /** The salon has this one already, and it is left as it is. */
  known: z.boolean(),
};

export const serviceImportReport = z.object({
  rows: z.array(
    z.object({
      ...rowParts,
      price: z.int(),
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
      email: z.nullable(z.string()),
      notes: z.nullable(z.string()),
    }),
  ),
  ...reportParts,
});

export type ImportedService = z.output<typeof serviceImportReport>['rows'][number];
export type ImportedClient = z.output<typeof clientImportReport>['rows'][number];
export type ImportReport<Row> = Omit<z.output<typeof clientImportReport>, 'rows'> & { rows: Row[] };
export type ImportError = ImportReport<unknown>['errors'][number];
export type ImportColumn = ImportReport<unknown>['columns'][number];
export type SkippedLine = ImportReport<unknown>['skipped'][number];
