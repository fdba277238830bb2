import type { ImportColumn } from '@nikhaar/contract';
import type { Table } from './columns';
import { filled, type TableRow } from './files/table';
import type { Entries, Entry, Values } from './import-kind';

const SPILLED =
  'This line has more values than there are columns, perhaps from a comma in one of them. Check each value';

const UNIT = /^[^\p{L}\p{N}]{0,3}(rs|inr|rupees|mins?|minutes)?[^\p{L}\p{N}]{0,3}$/iu;
const IN_HOURS = /^(?!.*min).*\b(hours?|hrs?)\b/i;

function valuesOf({ cells }: TableRow, { header, mapping }: Table): Values {
  const values: Values = {};
  for (const [column, field] of mapping.entries()) {
    const cell = cells[column];
    if (!field || !cell) continue;
    const isInHours =
      field === 'duration' && /^[\d.]+$/.test(cell) && IN_HOURS.test(header?.cells[column] ?? '');
    const text = isInHours ? `${cell} hr` : cell;
    values[field] = values[field] ? `${values[field]}, ${text}` : text;
  }
  return values;
}

/** An unquoted `1,500` would otherwise be read as a price of 1 and a duration of 500. */
function hasSpilled({ cells }: TableRow, { header }: Table): boolean {
  if (!header || cells.length <= header.cells.length) return false;
  return cells.slice(header.cells.length).some(Boolean) || /(^|\D)\d{1,2},\d{3}\b/.test(cells.join(','));
}

function reasonToSkip(row: TableRow, values: Values, { header, body }: Table): string | undefined {
  if (header?.cells.every((cell, column) => cell === row.cells[column])) return 'The header again';
  const [first = ''] = filled(row.cells);
  if (/^(grand |sub ?)?totals?:?$/i.test(first)) return 'A total';
  if (Object.keys(values).length === 0) return 'Nothing in the columns that are read';

  return row === body[0] && row.cells.every((cell) => UNIT.test(cell)) ? 'A row of units' : undefined;
}

export function tableEntries(table: Table): Entries {
  const textOf = ({ cells }: TableRow): string => filled(cells).join(', ');
  const skipped = table.titles.map((row) => ({
    line: row.line,
    text: textOf(row),
    message: 'Above the header',
  }));
  const entries: Entry[] = [];

  for (const row of table.body) {
    const values = valuesOf(row, table);
    const message = reasonToSkip(row, values, table);
    if (message) skipped.push({ line: row.line, text: textOf(row), message });
    else entries.push({ line: row.line, values, doubt: hasSpilled(row, table) ? SPILLED : undefined });
  }
  return { entries, skipped };
}

export function describeColumns({ header, body, mapping }: Table): ImportColumn[] {
  const width = header?.cells.length ?? body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, column) => ({
    header: header?.cells[column]?.slice(0, 80) ?? '',
    sample: body.find(({ cells }) => cells[column])?.cells[column]?.slice(0, 80) ?? '',
    field: mapping[column] ?? null,
  }));
}
