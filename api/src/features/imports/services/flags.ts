// Other salon software exports columns that fill no field, but change what a row means.
import { headerKey } from '../files/columns';
import type { Table } from '../files/table';
import type { Entry } from '../import-kind';
import { readPrice } from './amounts';

const NO = /^(no|n|false|0|inactive|disabled|archived|deleted|discontinued)$/i;
const YES = /^(yes|y|true|1)$/i;

type Flag = [header: RegExp, cell: RegExp];

const WITHDRAWN: Flag[] = [
  [/^(service)?status$/, /^(inactive|disabled|archived|deleted|discontinued)$/i],
  [/^(is)?(active|enabled)$/, NO],
  [/^(is)?(inactive|archived|deleted)$/, YES],
];
const FROM_PRICE: Flag[] = [[/^pric(e|ing)type$/, /^(from|start|variable|varies|onward)/i]];

export function effectOf(header: string): string | undefined {
  const isAmong = (flags: Flag[]): boolean => flags.some(([name]) => name.test(headerKey(header)));
  if (isAmong(WITHDRAWN)) return 'Skips inactive services';
  return isAmong(FROM_PRICE) ? 'Marks from-prices' : undefined;
}

function linesWith(flags: Flag[], { header, body }: Table): Set<number> {
  const keys = header?.cells.map(headerKey) ?? [];
  const lines = flags.flatMap(([name, value]) => {
    const column = keys.findIndex((key) => name.test(key));
    return column < 0 ? [] : body.filter(({ cells }) => value.test(cells[column] ?? ''));
  });
  return new Set(lines.map(({ line }) => line));
}

/** Skips the services that a table marks as no longer sold, and makes from-prices of those that it marks so. */
export function withFlags(entries: Entry[], table: Table): Entry[] {
  const [withdrawn, fromPrices] = [linesWith(WITHDRAWN, table), linesWith(FROM_PRICE, table)];
  return entries.map((entry) => {
    const { line, skip } = entry;
    const { name = '', price = '' } = entry.values;
    const isFrom = fromPrices.has(line) && readPrice(price)?.price_from === false;
    const values = isFrom ? { ...entry.values, price: `from ${price}` } : entry.values;
    return withdrawn.has(line) && !skip
      ? { ...entry, values, skip: { text: name, message: 'Marked as inactive' } }
      : { ...entry, values };
  });
}
