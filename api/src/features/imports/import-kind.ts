import type { FieldErrors, ImportOptions, ImportReport } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../salon';
import type { Mapping, Table, TableRow } from './files/table';
import type { Card } from './files/vcard';

/** A line's text by field. A field that the line does not give is absent. */
export type Values = Record<string, string>;

/** What a file says about one record. A line with several prices gives several entries. */
export interface Entry {
  line: number;
  values: Values;
  /** Why the line's cells cannot be trusted until somebody has corrected it. */
  doubt?: string;
  /** Why the line is taken for no record, unless somebody corrects it. */
  skip?: { text: string; message: string };
}

/** The lines that the owner has corrected, which are therefore records and not headings. */
export type Kept = ReadonlySet<number>;

/** How one kind of record is found in a file. */
export interface Layout {
  /** Each field's headers as `headerKey` writes them, the surest first. */
  headers: Record<string, readonly string[]>;
  /** Adds the columns that no list of headers could name, such as a second phone or a price for long hair. */
  mapOthers: (header: string[], mapping: Mapping, sample: TableRow[]) => Mapping;
  /** What a column does that fills no field but changes what its row means, such as Status. */
  effectOf: (header: string) => string | undefined;
  /** Fields that a table must have a column for. */
  required: readonly string[];
  /** The field that a cell's content gives away, for tables whose headers say nothing. */
  fieldOfCell: (cell: string) => string | undefined;
  readTable: (table: Table, kept: Kept) => Entry[];
  /** Reads text that is no table. */
  readLines: (lines: TableRow[], kept: Kept) => Entry[];
  readCards?: (cards: Card[]) => Entry[];
}

/** What every row of a report has besides its record's own fields. */
export interface RowPlace {
  line: number;
  part: number;
  known: boolean;
  remark: string | null;
}

export type Outcome<Fields> = { fields: Fields } | { problems: FieldErrors };

/** A line that is right, and still no record, such as a booking in the past. */
export interface Skip {
  skip: string;
}

/** The owner's options, and the time that decides what is past. */
export type Settings = ImportOptions & { now: number };

/** The half of an import that needs no database, and runs in the worker thread. */
export interface Reader<Fields> extends Layout {
  /** What is said of text in which no record was found. */
  nothingFound: string;
  /** What is wrong with a table that has only these fields, where `required` cannot say. */
  lacks?: (fields: (string | null)[]) => string | undefined;
  /** The fields whose dates show whether the day or the month comes first. */
  dateFields?: readonly string[];
  /** `original` is the line before the owner's corrections. */
  readEntry: (values: Values, settings: Settings, original: Values) => Outcome<Fields> | Skip;
}

export interface Plan<Row, More = unknown> {
  report: ImportReport<Row> & More;
  /** Does what the report says. */
  store: (trx: Knex, now: number, userId: number) => Promise<void>;
}

/** The other half: joins a file's repeats, and compares its rows with what the salon has, up to `lastId` if given. */
export type Planner<Row, Read = Row, More = unknown> = (
  db: Knex,
  salon: SalonRow,
  read: ImportReport<Read>,
  settings: Settings,
  lastId?: number,
) => Promise<Plan<Row, More>>;
