import { fold } from '@nikhaar/contract';
import { stringify } from 'csv-stringify/sync';

type Cell = string | number | null;

/** Each column's header, and how a record fills it. */
export type Columns<Item> = Record<string, (item: Item) => Cell>;

/**
 * Spreadsheets run text that starts like a formula, unless an apostrophe comes first. Text that already has
 * such apostrophes gets one more, so that the import can always take exactly one away.
 */
function asText(text: string): string {
  return text.replace(/^(?='*[=+\-@＝＋－＠])/, "'");
}

const FORMAT = { record_delimiter: '\r\n', quoted_match: /[\n;|]/, cast: { string: asText } };

/** CSV as Excel expects it: without the byte-order mark it would not read the file as UTF-8. A tax portal's templates have none. */
export async function csvOf<Item>(
  batches: AsyncIterable<readonly Item[]> | Iterable<readonly Item[]>,
  columns: Columns<Item>,
  { isForPortal = false } = {},
): Promise<Buffer> {
  const parts = [Buffer.from(stringify([Object.keys(columns)], { ...FORMAT, bom: !isForPortal }))];
  for await (const items of batches) {
    const rows = items.map((item) => Object.values(columns).map((cellOf) => cellOf(item)));
    parts.push(Buffer.from(stringify(rows, FORMAT)));
  }
  return Buffer.concat(parts);
}

/** `gulmohar-hair-studio-services-2026-08-07.csv` */
export function csvName(owner: string, ...parts: string[]): string {
  const words = fold(owner).match(/[a-z\d]+/g) ?? [];
  return `${[...words.slice(0, 5), ...parts].join('-')}.csv`;
}
