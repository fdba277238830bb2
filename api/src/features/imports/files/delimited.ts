import { LONGEST_CELL, MAX_IMPORT_ROWS, tidyParagraphs } from '@nikhaar/contract';
import { CsvError, parse } from 'csv-parse/sync';
import { invalid } from '../../../platform/http/refusals';
import { HEADER_ROWS, type TableRow, tooManyRows, withinWidth } from './table';

const DELIMITERS = ['\t', ';', '|', ','];

/** The delimiter that splits the most lines into equally many cells. */
function delimiterOf(text: string): string {
  const unquoted = text.slice(0, 50_000).replace(/"[^"]*"/g, '');
  const lines = unquoted.split('\n', 200);
  const agreeing = DELIMITERS.map((delimiter) => {
    const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  });
  return DELIMITERS[agreeing.indexOf(Math.max(...agreeing))] ?? ',';
}

/** Also drops the apostrophe with which an export keeps text from being run as a formula. */
function tidyCell(cell: string): string {
  return tidyParagraphs(cell)
    .slice(0, LONGEST_CELL)
    .replace(/^'(?='*[=+\-@＝＋－＠])/, '');
}

/** Excel may end a file with a million rows of bare separators. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

export function readDelimited(text: string): TableRow[] {
  const rows: TableRow[] = [];
  let lastLine = 0;

  function collect(record: string[], { lines, records }: { lines: number; records: number }): null {
    const cells = withinWidth(record).map(tidyCell);
    const breaks = record.join('').split('\n').length - 1;
    if (cells.some(Boolean)) rows.push({ line: lines - breaks, cells });
    if (rows.length > MAX_IMPORT_ROWS + HEADER_ROWS || records > 3 * MAX_IMPORT_ROWS) throw tooManyRows();
    lastLine = lines;
    return null;
  }

  try {
    parse(withoutBlankEnd(text.replace(/^sep=.$/im, '')), {
      delimiter: delimiterOf(text),
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: collect,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw invalid(
      'file',
      `A quotation mark (") on line ${lastLine + 1} is never closed. Remove it and try again`,
    );
  }
  return rows;
}

/** Text that is no table, as rows of one cell. */
export function readLines(text: string): TableRow[] {
  return text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? [{ line: index + 1, cells: [tidyParagraphs(line)] }] : []));
}
