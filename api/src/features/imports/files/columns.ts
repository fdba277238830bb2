import { fold, type ImportColumn } from '@nikhaar/contract';
import type { Layout } from '../import-kind';
import { filled, HEADER_ROWS, isMostly, type Mapping, type Table, type TableRow } from './table';

const SAMPLE_ROWS = 50;
const UNITS = /\b(in|rs|inr|rupees|mins?|minutes|hrs?|hours?|approx|no|num|number|of|the)\b/g;

/** A header without its case, punctuation or unit: `Rate (Rs.)` is `rate`, and `Mobile No.` is `mobile`. */
export function headerKey(header: string): string {
  const words = fold(header.slice(0, 100).replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replace(/\(.*\)|\[.*\]|'s/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  return (words.replace(UNITS, '').trim() || words).replaceAll(' ', '');
}

function mapHeaders(cells: string[], { headers }: Layout): Mapping {
  const keys = cells.map(headerKey);
  const mapping: Mapping = keys.map(() => null);
  for (const [field, names] of Object.entries(headers)) {
    const name = names.find((each) => keys.includes(each));
    if (name) mapping[keys.indexOf(name)] = field;
  }
  return mapping;
}

/** The first column of words is the name. Any other field is taken only if just one column after it fits. */
function mapContent(sample: TableRow[], { fieldOfCell }: Layout): Mapping {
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

function fieldsIn(mapping: Mapping): number {
  return new Set(mapping.filter(Boolean)).size;
}

/** The table whose header is at a row, or which has none at -1. Content fills in what the headers leave open. */
function tableAt(rows: TableRow[], at: number, layout: Layout): Table {
  const [header, body] = [rows[at], rows.slice(at + 1)];
  const sample = body.slice(0, SAMPLE_ROWS);
  const named = header ? layout.mapOthers(header.cells, mapHeaders(header.cells, layout), sample) : [];
  const fit = fieldsIn(named);
  const guessed = mapContent(sample, layout);
  const isOpen = (field: string | null | undefined): boolean => field === 'name' && !named.includes('name');
  const mapping = named.map((field, column) => field ?? (isOpen(guessed[column]) ? 'name' : null));
  return { titles: rows.slice(0, Math.max(0, at)), header, body, fit, mapping: fit > 0 ? mapping : guessed };
}

/** A header may take two rows, as when "Price" stands over "Men" and "Women". */
function withSecondHeaderRow(table: Table, layout: Layout): Table {
  const [second, ...body] = table.body;
  const { header, mapping } = table;
  const nameColumn = mapping.indexOf('name');
  if (
    !header ||
    !second ||
    nameColumn < 0 ||
    ![header.cells[nameColumn], ''].includes(second.cells[nameColumn])
  )
    return table;

  const cells = second.cells.map((cell, column) => cell || (header.cells[column] ?? ''));
  const joined = tableAt(
    [...table.titles, { line: header.line, cells }, ...body],
    table.titles.length,
    layout,
  );
  const columnsRead = (each: Mapping): number => each.filter(Boolean).length;
  return columnsRead(joined.mapping) > columnsRead(mapping) ? joined : table;
}

/** Finds the header among the titles, and the fields among the columns. `hasHeader` is the owner's word on it. */
export function findTable(rows: TableRow[], layout: Layout, hasHeader?: boolean): Table {
  if (hasHeader === false) return tableAt(rows, -1, layout);

  const top = rows.slice(0, HEADER_ROWS);
  // "60 min" can head a column of prices.
  const hasValue = ({ cells }: TableRow): boolean =>
    cells.some((cell) => (layout.fieldOfCell(cell) ?? 'duration') !== 'duration');
  const firstValue = top.findIndex(hasValue);
  const fits = top.map((row, at) => {
    if (filled(row.cells).length < layout.required.length || hasValue(row)) return 0;
    const mapping = mapHeaders(row.cells, layout);
    const isLikely = at < firstValue && filled(row.cells).length > 1;
    return fieldsIn(isLikely ? layout.mapOthers(row.cells, mapping, top.slice(at + 1)) : mapping);
  });
  const fit = Math.max(0, ...fits);
  if (fit > 0) return withSecondHeaderRow(tableAt(rows, fits.indexOf(fit), layout), layout);

  if (filled(rows[firstValue - 1]?.cells ?? []).length > 1) return tableAt(rows, firstValue - 1, layout);
  const table = tableAt(rows, hasHeader ? 0 : -1, layout);
  // Among columns of nothing but words, only the owner can tell the names from the places.
  return firstValue < 0 && !hasHeader && isAllWords(table) ? { ...table, mapping: [] } : table;
}

function isAllWords({ body }: Table): boolean {
  const sample = body.slice(0, SAMPLE_ROWS);
  const width = sample[0]?.cells.length ?? 0;
  const isWhole = ({ cells }: TableRow): boolean =>
    cells.length === width && !/\p{Nd}{2}/u.test(cells.join());
  return width > 1 && sample.length > 1 && isMostly(sample, isWhole);
}

/** Tells a table without known headers from prose that happens to have commas, like `Bridal ₹15,000`. */
export function looksTabular(table: Table, { fieldOfCell }: Layout): boolean {
  if (table.fit > 0 || isAllWords(table)) return true;
  const withDigits = table.body.slice(0, SAMPLE_ROWS).filter(({ cells }) => /\p{Nd}/u.test(cells.join('')));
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

export function describeColumns({ header, body, mapping }: Table, { effectOf }: Layout): ImportColumn[] {
  const width = header?.cells.length ?? body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, column) => ({
    header: header?.cells[column]?.slice(0, 80) ?? '',
    sample: body.find(({ cells }) => cells[column])?.cells[column]?.slice(0, 80) ?? '',
    field: mapping[column] ?? null,
    effect: effectOf(header?.cells[column] ?? ''),
  }));
}
