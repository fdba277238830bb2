import { fold } from '@nikhaar/contract';
import { filled, HEADER_ROWS, isMostly, type TableRow } from './files/table';
import type { Layout } from './import-kind';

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

const SAMPLE_ROWS = 50;
const UNITS = /\b(in|rs|inr|rupees|mins?|minutes|hrs?|hours?|approx|no|num|number|of|the)\b/g;

/** A header without its case, punctuation or unit: `Rate (Rs.)` is `rate`, and `Mobile No.` is `mobile`. */
function headerKey(header: string): string {
  const words = fold(header.slice(0, 100).replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replace(/\(.*\)|\[.*\]|'s/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  return (words.replace(UNITS, '').trim() || words).replaceAll(' ', '');
}

function mapHeaders(cells: string[], { headers }: Layout): Mapping {
  const keys = cells.map(headerKey);
  const mapping: Mapping = keys.map(() => null);
  for (const [field, names] of Object.entries(headers)) {
    const columns = names.map((name) => keys.indexOf(name)).filter((column) => column >= 0);
    // Contact lists often have both Mobile and Phone, with only one filled in.
    for (const column of field === 'phone' ? columns : columns.slice(0, 1)) mapping[column] = field;
  }
  return mapping;
}

/** The first column of words is the name. Any other field is taken only if just one column after it fits. */
function mapContent(body: TableRow[], { fieldOfCell }: Layout): Mapping {
  const sample = body.slice(0, SAMPLE_ROWS);
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  const guesses = Array.from({ length: width }, (_, column) => {
    const cells = filled(sample.map((row) => row.cells[column] ?? ''));
    const fields = cells.map((cell) => fieldOfCell(cell) ?? (/\p{L}/u.test(cell) ? 'name' : null));
    return fields.find((field) => isMostly(fields, (other) => other === field)) ?? null;
  });
  const nameColumn = guesses.indexOf('name');
  return guesses.map((field, column) => {
    // Numbers before the name are serial numbers.
    if (field === 'price' && column < nameColumn) return null;
    const isOnly = guesses.every((other, at) => other !== field || at === column || at < nameColumn);
    return column === nameColumn || (field !== 'name' && isOnly) ? field : null;
  });
}

function splitAt(rows: TableRow[], at: number): Omit<Table, 'mapping' | 'fit'> {
  return { titles: rows.slice(0, Math.max(0, at)), header: rows[at], body: rows.slice(at + 1) };
}

/** Finds the header among the titles, and the fields among the columns. */
export function findTable(rows: TableRow[], layout: Layout): Table {
  const top = rows.slice(0, HEADER_ROWS);
  const hasValue = ({ cells }: TableRow): boolean => cells.some(layout.fieldOfCell);
  const fits = top.map((row) => {
    const isTooNarrow = filled(row.cells).length < layout.required.length;
    return isTooNarrow || hasValue(row) ? 0 : new Set(mapHeaders(row.cells, layout).filter(Boolean)).size;
  });
  const fit = Math.max(0, ...fits);
  if (fit > 0) {
    const table = splitAt(rows, fits.indexOf(fit));
    return { ...table, fit, mapping: mapHeaders(table.header?.cells ?? [], layout) };
  }

  const above = top.findIndex(hasValue) - 1;
  const table = splitAt(rows, filled(rows[above]?.cells ?? []).length > 1 ? above : -1);
  return { ...table, fit, mapping: mapContent(table.body, layout) };
}

/** Tells a table without known headers from prose that happens to have commas, like `Bridal ₹15,000`. */
export function looksTabular({ fit, body }: Table, { fieldOfCell }: Layout): boolean {
  if (fit > 0) return true;
  const withDigits = body.slice(0, SAMPLE_ROWS).filter(({ cells }) => /\p{Nd}/u.test(cells.join('')));
  if (new Set(withDigits.map(({ cells }) => cells.length).filter((width) => width > 1)).size > 1)
    return false;

  const isMixed = (cell: string): boolean => /\p{L}.*\p{Nd}|\p{Nd}.*\p{L}/u.test(cell.slice(0, 200));
  return isMostly(
    withDigits,
    ({ cells }) =>
      cells.length > 1 &&
      cells.some(fieldOfCell) &&
      !cells.includes('000') &&
      cells.every((cell) => fieldOfCell(cell) || !isMixed(cell)),
  );
}
