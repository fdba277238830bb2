import {
  ApiError,
  DAY_MS,
  LONGEST_CELL,
  MAX_IMPORT_COLUMNS,
  MINUTE_MS,
  tidyParagraphs,
} from '@nikhaar/contract';
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import { invalid } from '../../../http/refusals';
import { type Sheet, tooManyRows, tooMuch } from './table';

const MOST_UNPACKED_MB = 30;
const MOST_PARTS = 500;
const MOST_SHEETS = 30;
const MOST_CELLS = 2_000_000;
const LAST_ROW = 100_000;
// Deflate grows at most a thousandfold, so one slice cannot overshoot the limit by much.
const SLICE_BYTES = 4096;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

/** The workbook's XML parts. What comes out is counted, since the sizes that a zip declares may be false. */
function unpack(content: Buffer): Map<string, string> {
  const parts = new Map<string, string>();
  let bytes = 0;
  let files = 0;

  const unzip = new Unzip((file) => {
    files++;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      bytes += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(file.name, strFromU8(Buffer.concat(chunks)));
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let at = 0; at < content.length; at += SLICE_BYTES) {
    unzip.push(content.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= content.length);
    if (bytes > MOST_UNPACKED_MB * 1024 * 1024 || files > MOST_PARTS) {
      throw tooMuch(`The workbook is larger than ${MOST_UNPACKED_MB} MB unpacked. Save the one sheet as CSV`);
    }
  }
  return parts;
}

/** Formatting alone can stretch a sheet to a million rows. */
function withoutEmptyCells(xml: string): string {
  return xml.replace(/<(?:\w+:)?(?:c|row)\b[^<>]*\/>/g, '').replace(/<row\b[^<>]*>\s*<\/row>/g, '');
}

/** The reader fills every gap up to the last row and column, so one distant cell could use up the memory. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, address = ''] of xml.matchAll(/<(?:\w+:)?(?:c|row)\b[^<>]*?\sr\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters = '', row = Number.POSITIVE_INFINITY] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  if (rows > LAST_ROW) throw tooManyRows();
  return rows * columns;
}

function repack(parts: Map<string, string>): ArrayBuffer {
  const files: Record<string, Uint8Array> = {};
  let [cells, sheets] = [0, 0];
  for (const [name, whole] of parts) {
    const xml = withoutEmptyCells(whole);
    if (xml.includes('sheetData')) cells += areaOf(xml);
    sheets += xml.match(/<(\w+:)?sheet\s/g)?.length ?? 0;
    files[name] = strToU8(xml);
  }
  if (cells > MOST_CELLS || sheets > MOST_SHEETS) {
    throw tooMuch('The workbook has too many cells or sheets. Save the one sheet as CSV');
  }
  return zipSync(files, { level: 0 }).slice().buffer;
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return tidyParagraphs(String(cell ?? '').slice(0, LONGEST_CELL));
  // Excel keeps a typed 1:30 as a time on its day zero.
  const sinceEpoch = cell.getTime() - EXCEL_EPOCH;
  return sinceEpoch < DAY_MS ? `${Math.round(sinceEpoch / MINUTE_MS)} min` : cell.toDateString();
}

export async function readWorkbook(content: Buffer): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbookFile(repack(unpack(content)));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((row, index) => ({ line: index + 1, cells: row.slice(0, MAX_IMPORT_COLUMNS).map(textOf) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw invalid('file', 'This file is damaged, or is not an Excel workbook. Save it again as .xlsx or CSV');
  }
}
