import { ApiError, DAY_MS, LONGEST_CELL, MINUTE_MS, tidyParagraphs } from '@nikhaar/contract';
import readWorkbookFile from 'read-excel-file/universal';
import { invalid } from '../../../platform/http/refusals';
import { type Sheet, withinWidth } from './table';
import { keepWorksheets, type Merge, mergesOf, repack, unpack } from './workbook-parts';

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

function textOf(cell: unknown): string {
  if (cell === null) return '';
  if (!(cell instanceof Date)) return tidyParagraphs(String(cell).slice(0, LONGEST_CELL));
  // Excel keeps a typed 1:30 as a time on its day zero.
  const sinceEpoch = cell.getTime() - EXCEL_EPOCH;
  if (sinceEpoch < DAY_MS) return `${Math.round(sinceEpoch / MINUTE_MS)} min`;
  return `${cell.getUTCDate()}/${cell.getUTCMonth() + 1}/${cell.getUTCFullYear()}`.replace(/\b\d\//g, '0$&');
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
      const rows = data.map((row, index) => ({ line: index + 1, cells: withinWidth(row).map(textOf) }));
      return { name: sheet, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
    });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw invalid('file', 'This file is damaged, or is not an Excel workbook. Save it again as .xlsx or CSV');
  }
}
