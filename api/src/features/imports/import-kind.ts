import type { FieldErrors, ImportOptions, SkippedLine } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import type { TableRow } from './files/table';

/** A line's text by field. A field that the line does not give is absent. */
export type Values = Record<string, string>;

export interface Entry {
  line: number;
  values: Values;
  /** Why the line's cells cannot be trusted until somebody has corrected it. */
  doubt?: string;
}

export interface Entries {
  entries: Entry[];
  skipped: SkippedLine[];
}

/** How one kind of record is found in a file. */
export interface Layout {
  /** Each field's headers as `headerKey` writes them, the surest first. */
  headers: Record<string, readonly string[]>;
  /** Fields that a table must have a column for. */
  required: readonly string[];
  /** The field that a cell's content gives away, for tables whose headers say nothing. */
  fieldOfCell: (cell: string) => string | undefined;
  /** Reads text that is no table. */
  readLines: (lines: TableRow[]) => Entries;
  /** Picks out the headings among a table's entries. */
  readHeadings?: (entries: Entry[]) => Entries;
}

export interface ImportedRow {
  line: number;
  name: string;
  known: boolean;
}

export type Outcome<Row> = { row: Row } | { problems: FieldErrors };

export interface ImportKind<Row extends ImportedRow> extends Layout {
  readEntry: (entry: Entry, options: ImportOptions) => Outcome<Row>;
  /** Two rows of a file with the same identity are one record. */
  identityOf: (row: Row) => string;
  /** Marks the rows that the salon has already. Returns a reason if the others will not fit. */
  markKnown: (db: Knex, salon: SalonRow, rows: Row[]) => Promise<string | undefined>;
  store: (trx: Knex, salon: SalonRow, rows: Row[], now: number) => Promise<void>;
}
