import type { Entry, Values } from '../import-kind';
import { filled, type Table, type TableRow } from './table';

const SPILLED =
  'This line has more values than there are columns, perhaps from a comma in one of them. Check each value';

const UNIT = /^[^\p{L}\p{N}]{0,3}(rs|inr|rupees|mins?|minutes)?[^\p{L}\p{N}]{0,3}$/iu;

/** A cell that is not empty, in a column that is read. */
export interface Cell {
  field: string;
  column: number;
  header: string;
  text: string;
}

/** Turns one row's cells into the values of each record that it holds. */
export type RowReader = (cells: Cell[], row: TableRow) => Values[];

function cellsOf({ cells }: TableRow, { header, mapping }: Table): Cell[] {
  const found: Cell[] = [];
  for (const [column, field] of mapping.entries()) {
    const text = cells[column];
    if (field && text) found.push({ field, column, header: header?.cells[column] ?? '', text });
  }
  return found;
}

/** The text of each field, with that of several columns joined. */
export function joinCells(cells: Cell[], gapOf: (field: string) => string): Values {
  const values: Values = {};
  for (const { field, text } of cells)
    values[field] = values[field] ? values[field] + gapOf(field) + text : text;
  return values;
}

/** An unquoted `1,500` would otherwise be read as a price of 1 and a duration of 500. */
function hasSpilled({ cells }: TableRow, { header }: Table): boolean {
  if (!header || cells.length <= header.cells.length) return false;
  return cells.slice(header.cells.length).some(Boolean) || /(^|\D)\d{1,2},\d{3}\b/.test(cells.join(','));
}

function reasonToSkip(row: TableRow, records: Values[], { header, body }: Table): string | undefined {
  if (header && row.line < header.line) return 'Above the header';
  if (header?.cells.every((cell, column) => cell === row.cells[column])) return 'The header again';
  if (/^(grand |sub ?)?totals?:?$/i.test(row.cells.find(Boolean) ?? '')) return 'A total';
  if (row.cells.every((cell) => /^[-=_:\s]*$/.test(cell))) return 'A ruled line';
  if (records.length === 0) return 'Nothing in the columns that are read';

  return row === body[0] && row.cells.every((cell) => UNIT.test(cell)) ? 'A row of units' : undefined;
}

export function tableEntries(table: Table, readRow: RowReader): Entry[] {
  return [...table.titles, ...table.body].flatMap((row): Entry[] => {
    const { line } = row;
    const records = readRow(cellsOf(row, table), row);
    const message = reasonToSkip(row, records, table);
    if (message)
      return [{ line, values: records[0] ?? {}, skip: { text: filled(row.cells).join(', '), message } }];

    if (!hasSpilled(row, table)) return records.map((values) => ({ line, values }));
    const doubt = `${SPILLED}: ${filled(row.cells).join(', ').slice(0, 300)}`;
    return records.map((values) => ({ line, values, doubt }));
  });
}
