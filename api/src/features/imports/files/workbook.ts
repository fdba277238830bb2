import {
  ApiError,
  clockOf,
  DAY_MINUTES,
  DAY_MS,
  LONGEST_CELL,
  MINUTE_MS,
  tidyParagraphs,
} from '@nikhaar/contract';
import readWorkbookFile from 'read-excel-file/universal';
import { invalid } from '../../../platform/http/refusals';
import { SWAPPED } from '../when/date-order';
import { type Sheet, withinWidth } from './table';
import { keepWorksheets, type Merge, mergesOf, repack, unpack } from './workbook-parts';

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

function textOf(cell: unknown): string {
  if (cell === null) return '';
  if (!(cell instanceof Date)) return tidyParagraphs(String(cell).slice(0, LONGEST_CELL));
  // Excel keeps a typed 1:30 as a time on its day zero.
  const sinceEpoch = cell.getTime() - EXCEL_EPOCH;
  if (Number.isNaN(sinceEpoch)) return '#VALUE!';
  if (sinceEpoch < DAY_MS) return `${Math.round(sinceEpoch / MINUTE_MS)} min`;
  const minutes = Math.round(sinceEpoch / MINUTE_MS);
  const day = new Date(EXCEL_EPOCH + minutes * MINUTE_MS).toISOString().slice(0, 10).split('-').reverse();
  return `${day.join('/')} ${minutes % DAY_MINUTES ? clockOf(minutes % DAY_MINUTES) : ''}`.trim();
}

/**
 * An Excel that is set to American dates takes a typed 5/1/27 for 1 May, and leaves 25/1/27 as text. What it leaves
 * behind is a column with such text, and with date cells none of which is past the 12th.
 */
function markSwappedDates(data: unknown[][]): void {
  for (const column of data[0]?.keys() ?? []) {
    const rows = data.filter((row) => row[column] instanceof Date && +row[column] - EXCEL_EPOCH >= DAY_MS);
    if (rows.length === 0 || rows.some((row) => (row[column] as Date).getUTCDate() > 12)) continue;
    const isLeftAsText = (cell: unknown): boolean =>
      typeof cell === 'string' && /^(1[3-9]|[23]\d)[-/]\d\d?[-/]\d\d/.test(cell);
    if (!data.some((row) => isLeftAsText(row[column]))) continue;
    for (const row of rows) row[column] = `${textOf(row[column])} ${SWAPPED}`;
  }
}

/** A merged cell is stored once, at its top, and meant for every row beside it. */
function fillMerges(data: unknown[][], merges: Merge[]): void {
  for (const { column, top, bottom } of merges) {
    for (const row of data.slice(top + 1, bottom + 1)) {
      if (column < row.length && row.some((cell) => cell !== null))
        row[column] ??= data[top]?.[column] ?? null;
    }
  }
}

export async function readWorkbook(content: Buffer): Promise<Sheet[]> {
  try {
    const parts = unpack(content);
    const merges = keepWorksheets(parts).map(mergesOf);
    const sheets = await readWorkbookFile(repack(parts));
    return sheets.map(({ sheet, data }, at) => {
      fillMerges(data, merges[at] ?? []);
      markSwappedDates(data);
      const rows = data.map((row, index) => ({ line: index + 1, cells: withinWidth(row).map(textOf) }));
      return { name: sheet, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
    });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw invalid('file', 'This file is damaged, or is not an Excel workbook. Save it again as .xlsx or CSV');
  }
}
