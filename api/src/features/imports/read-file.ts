import { type ImportColumn, type ImportOptions, MAX_IMPORT_ROWS } from '@nikhaar/contract';
import { invalid } from '../../http/refusals';
import { findTable, looksTabular, type Table } from './columns';
import { decodeText } from './files/decode';
import { readDelimited, readLines } from './files/delimited';
import { filled, HEADER_ROWS, type TableRow, tooManyRows } from './files/table';
import type { Entries, Layout } from './import-kind';
import { describeColumns, tableEntries } from './table-entries';

interface Source {
  table: Table;
  /** The same content, for when it turns out to be no table. */
  lines: () => TableRow[];
  sheets: string[];
  sheet: string | null;
}

export interface Reading extends Entries, Pick<Source, 'sheets' | 'sheet'> {
  columns: ImportColumn[];
  /** The header's line, or else the first: where a fault of the whole file is reported. */
  firstLine: number;
}

async function openWorkbook(content: Buffer, layout: Layout, wanted: string | undefined): Promise<Source> {
  const { readWorkbook } = await import('./files/workbook');
  const sheets = (await readWorkbook(content))
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ ...sheet, table: findTable(sheet.rows, layout) }));
  if (sheets.length === 0) throw invalid('file', 'The workbook is empty');

  const [best] = sheets.toSorted((a, b) => b.table.fit - a.table.fit);
  const chosen = wanted === undefined ? best : sheets.find(({ name }) => name === wanted);
  if (!chosen) throw invalid('sheet', 'The workbook has no sheet of that name');
  return {
    table: chosen.table,
    lines: () => chosen.rows.map(({ line, cells }) => ({ line, cells: [filled(cells).join(' ')] })),
    sheets: sheets.map(({ name }) => name),
    sheet: chosen.name,
  };
}

function openText(content: Buffer, layout: Layout): Source {
  const text = decodeText(content);
  const rows = readDelimited(text);
  if (rows.length === 0) throw invalid('file', 'The file is empty');
  return { table: findTable(rows, layout), lines: () => readLines(text), sheets: [], sheet: null };
}

function readTable(table: Table, layout: Layout): Entries {
  const found = tableEntries(table);
  if (!layout.readHeadings || table.mapping.includes('category')) return found;
  const { entries, skipped } = layout.readHeadings(found.entries);
  return { entries, skipped: [...found.skipped, ...skipped] };
}

/** Splits a file into lines of text by field. Its content decides how; its name and media type are ignored. */
export async function readFile(content: Buffer, layout: Layout, options: ImportOptions): Promise<Reading> {
  const isZip = content.toString('latin1', 0, 4) === 'PK\x03\x04';
  const { lines, ...source } = isZip
    ? await openWorkbook(content, layout, options.sheet)
    : openText(content, layout);
  if (source.table.body.length > MAX_IMPORT_ROWS + HEADER_ROWS) throw tooManyRows();

  const table = { ...source.table, mapping: options.columns ?? source.table.mapping };
  const isTable = options.columns !== undefined || looksTabular(table, layout);
  const found = isTable ? readTable(table, layout) : layout.readLines(lines());
  if (found.entries.length > MAX_IMPORT_ROWS) throw tooManyRows();

  return {
    ...found,
    sheets: source.sheets,
    sheet: source.sheet,
    columns: isTable ? describeColumns(table) : [],
    firstLine: (isTable && table.header?.line) || 1,
  };
}
