import { ApiError, MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS } from '@nikhaar/contract';

/** A row that is not blank, with the line of the file on which it starts. */
export interface TableRow {
  line: number;
  cells: string[];
}

/** The field of each column in turn. */
export type Mapping = (string | null)[];

export interface Table {
  titles: TableRow[];
  header: TableRow | undefined;
  body: TableRow[];
  mapping: Mapping;
  /** How many fields the header names. */
  fit: number;
}

export interface Sheet {
  name: string;
  rows: TableRow[];
}

/** A table's header is looked for this far down, below any titles. */
export const HEADER_ROWS = 30;

export function tooMuch(message: string): ApiError {
  return new ApiError(413, { code: 'too_large', message, errors: { file: message } });
}

export function tooManyRows(): ApiError {
  const most = MAX_IMPORT_ROWS.toLocaleString('en-IN');
  return tooMuch(`The file has more than ${most} rows. Split it, and import each part`);
}

/** Empty columns past the limit, which formatting alone can make, are dropped. */
export function withinWidth<Cell>(cells: Cell[]): Cell[] {
  if (cells.length <= MAX_IMPORT_COLUMNS) return cells;
  if (cells.slice(MAX_IMPORT_COLUMNS).every((cell) => !cell)) return cells.slice(0, MAX_IMPORT_COLUMNS);
  throw tooMuch(`The file has more than ${MAX_IMPORT_COLUMNS} columns. Delete those that you do not need`);
}

export function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '');
}

export function isMostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
