import { type ImportColumn, type ImportOptions, MAX_IMPORT_ROWS } from '@nikhaar/contract';
import { invalid } from '../../platform/http/refusals';
import { describeColumns, findTable, looksTabular } from './files/columns';
import { readDelimited, readLines } from './files/delimited';
import { openFile } from './files/open-file';
import { filled, HEADER_ROWS, type Sheet, type Table, type TableRow, tooManyRows } from './files/table';
import type { Entry, Layout } from './import-kind';

interface Source {
  table: Table;
  /** The same content, for when it turns out to be no table. */
  lines: () => TableRow[];
  sheets: string[];
  sheet: string | null;
}

export interface Reading extends Pick<Source, 'sheets' | 'sheet'> {
  entries: Entry[];
  columns: ImportColumn[];
  /** The header's line, or else the first: where a fault of the whole file is reported. */
  firstLine: number;
}

function chooseSheet(all: Sheet[], layout: Layout, { sheet: wanted, has_header }: ImportOptions): Source {
  const sheets = all
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ ...sheet, table: findTable(sheet.rows, layout, has_header) }));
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

function splitText(text: string, layout: Layout, { has_header }: ImportOptions): Source {
  const rows = readDelimited(text);
  if (rows.length === 0) throw invalid('file', 'The file is empty');
  return {
    table: findTable(rows, layout, has_header),
    lines: () => readLines(text),
    sheets: [],
    sheet: null,
  };
}

/** Splits a file into entries: text by field, not yet checked. */
export async function readFile(content: Buffer, layout: Layout, options: ImportOptions): Promise<Reading> {
  const file = await openFile(content);
  if ('cards' in file) {
    if (!layout.readCards) throw invalid('file', 'This is a file of contacts (.vcf). Import it as clients');
    return { entries: layout.readCards(file.cards), columns: [], sheets: [], sheet: null, firstLine: 1 };
  }

  const { lines, ...source } =
    'sheets' in file ? chooseSheet(file.sheets, layout, options) : splitText(file.text, layout, options);
  if (source.table.body.length > MAX_IMPORT_ROWS + HEADER_ROWS) throw tooManyRows();

  const table = { ...source.table, mapping: options.columns ?? source.table.mapping };
  const isTable = (options.columns ?? options.has_header) !== undefined || looksTabular(table, layout);
  const kept = new Set(options.corrections?.map(({ line }) => line));
  const entries = isTable ? layout.readTable(table, kept) : layout.readLines(lines(), kept);
  if (entries.filter(({ skip }) => !skip).length > MAX_IMPORT_ROWS) throw tooManyRows();

  return {
    entries,
    sheets: source.sheets,
    sheet: source.sheet,
    columns: isTable ? describeColumns(table, layout) : [],
    firstLine: (isTable && table.header?.line) || 1,
  };
}
