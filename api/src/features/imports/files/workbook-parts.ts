// A workbook is a zip of XML parts. They are measured and tidied here, before the reader sees them.
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { tooManyRows, tooMuch } from './table';

const MOST_UNPACKED_MB = 30;
const MOST_PARTS = 500;
const MOST_SHEETS = 30;
const MOST_CELLS = 2_000_000;
const LAST_ROW = 100_000;
// Deflate grows at most a thousandfold, so one slice cannot overshoot the limit by much.
const SLICE_BYTES = 4096;

/** Each part's XML by its path. */
export type Parts = Map<string, string>;

/** A merged cell's column, and its first and last row, all counted from 0. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

/** What comes out is counted, since the sizes that a zip declares may be false. */
export function unpack(content: Buffer): Parts {
  const parts = new Map<string, string>();
  let bytes = 0;
  let files = 0;

  const unzip = new Unzip((file) => {
    files++;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = '';
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      bytes += chunk.length;
      xml += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(file.name, xml);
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

function tagsOf(xml: string | undefined, name: string): string[] {
  return xml?.match(new RegExp(String.raw`<(?:\w+:)?${name}\s[^<>]*>`, 'g')) ?? [];
}

function attributeOf(tag: string, name: string): string {
  return new RegExp(String.raw`[\s:]${name}\s*=\s*["']([^"']*)`).exec(tag)?.[1] ?? '';
}

function placeOf(address: string): { row: number; column: number } {
  const [, letters = '', row = Number.POSITIVE_INFINITY] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row), column };
}

function tooManyCells(): Error {
  return tooMuch('The workbook has too many cells or sheets. Save the one sheet as CSV');
}

/** Removes the sheets that hold only a chart, at which the reader stops. Returns the XML of the others, in order. */
export function keepWorksheets(parts: Parts): string[] {
  let workbook = parts.get('xl/workbook.xml') ?? '';
  const sheets = tagsOf(workbook, 'sheet');
  if (sheets.length > MOST_SHEETS) throw tooManyCells();

  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const linkOf = new Map(links.map((link) => [attributeOf(link, 'Id'), link]));
  const worksheets: string[] = [];
  for (const sheet of sheets) {
    const link = linkOf.get(attributeOf(sheet, 'id')) ?? '';
    const path = attributeOf(link, 'Target').replace(/^(\/xl\/)?/, 'xl/');
    if (attributeOf(link, 'Type').endsWith('/worksheet')) worksheets.push(parts.get(path) ?? '');
    else workbook = workbook.replace(sheet, '');
  }
  parts.set('xl/workbook.xml', workbook);
  return worksheets;
}

/** The cells of a sheet that are merged down a column. Those merged across are titles. */
export function mergesOf(sheet: string): Merge[] {
  return tagsOf(sheet, 'mergeCell').flatMap((tag) => {
    const [first, last] = attributeOf(tag, 'ref').split(':').map(placeOf);
    if (!first || first.column !== last?.column) return [];
    return [{ column: first.column - 1, top: first.row - 1, bottom: last.row - 1 }];
  });
}

/** Formatting alone can stretch a sheet to a million rows. */
function withoutEmptyCells(xml: string): string {
  return xml.replace(/<(?:\w+:)?(?:c|row)\b[^<>]*\/>/g, '').replace(/<row\b[^<>]*>\s*<\/row>/g, '');
}

/** The reader refuses a time that is written out without a day, so it gets Excel's day zero. */
function withWholeDates(xml: string): string {
  return xml.replace(
    /(t="d"[^<>]{0,80}><(?:\w+:)?v>)T?(\d\d:[\d:.]+)Z?</g,
    (_, tag, time) => `${tag}1899-12-30T${time}Z<`,
  );
}

/** The reader fills every gap up to the last row and column, so one distant cell could use up the memory. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, address = ''] of xml.matchAll(/<(?:\w+:)?(?:c|row)\b[^<>]*?\sr\s*=\s*["']([^"'<>]*)/g)) {
    const { row, column } = placeOf(address);
    rows = Math.max(rows, row);
    columns = Math.max(columns, column);
  }
  if (rows > LAST_ROW) throw tooManyRows();
  return rows * columns;
}

/** Empties `parts` as it goes, to spare the memory. */
export function repack(parts: Parts): ArrayBuffer {
  const files: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, whole] of parts) {
    const xml = withWholeDates(withoutEmptyCells(whole));
    if (xml.includes('sheetData')) cells += areaOf(xml);
    if (cells > MOST_CELLS) throw tooManyCells();
    files[name] = strToU8(xml);
    parts.delete(name);
  }
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}
