import { findName, SERVICE_CATEGORIES, type ServiceImportField } from '@nikhaar/contract';
import { audienceOf } from '../../../vocabulary/audiences';
import { categoryOfService } from '../../../vocabulary/services';
import { headerKey } from '../files/columns';
import { filled, isMostly, type Mapping, type Table, type TableRow } from '../files/table';
import { type Cell, joinCells, type RowReader, tableEntries } from '../files/table-entries';
import type { Entry, Kept, Values } from '../import-kind';
import { readPrice } from './amounts';
import { LEAST_BARE_PRICE } from './find-amounts';
import { withFlags } from './flags';
import { looksLikeHeading, underHeadings } from './headings';
import { categoryNear } from './sections';
import { isVariant, variantOf } from './variants';

export const HEADERS: Record<ServiceImportField, string[]> = {
  name: 'servicename nameservice service services name treatment treatments treatmentname item itemname particulars title सेवा सर्विस नाम नाव'.split(
    ' ',
  ),
  price:
    'price prices serviceprice retailprice saleprice sellingprice regularprice rate rates charge charges amount mrp fee fees cost rs inr कीमत किंमत दाम दर मूल्य रेट'.split(
      ' ',
    ),
  duration:
    'duration serviceduration time servicetime timetaken length minutes mins min hours hrs समय अवधि वेळ'.split(
      ' ',
    ),
  category: 'category servicecategory categoryname type servicetype group section श्रेणी'.split(' '),
  audience: 'for audience gender availablefor'.split(' '),
  cleanup_minutes: 'cleanup cleanuptime buffer buffertime extratime'.split(' '),
  // Not "Notes" or "Remarks": a description is public, and those may not be meant to be.
  description: 'description servicedescription details desc विवरण'.split(' '),
};

const PRICE_WORDS = /\b(prices?|rates?|charges?|amount|in|rs|inr|rupees)\b\.?|[₹()[\]:_-]/gi;
const NO_VARIANT =
  /%|\b([cs]?gst|tax|total|code|id|no|sku|hsn|sac|qty|quantity|count|sold|cost|discount|commission|incentive|points?|deposit|advance|time|duration|days?)\b/i;
const IN_HOURS = /^(?!.*min).*\b(hours?|hrs?)\b/i;
const NOT_OFFERED = /^([-–—x]*|n\.?\/?a\.?|nil)$/i;

/** What a header says besides "price": `Rate (Men)` gives `Men`. */
function labelOf(header: string): string {
  return header.slice(0, 80).replace(PRICE_WORDS, ' ').replace(/\s+/g, ' ').trim();
}

/** Adds a price column for each variant, and the columns of a second table that stands beside the first. */
export function mapOthers(header: string[], mapping: Mapping, sample: TableRow[]): Mapping {
  const keys = header.map(headerKey);
  const isSideBySide = keys.filter((key) => key === keys[mapping.indexOf('name')]).length > 1;
  const priceHeader = header[mapping.indexOf('price')];
  const hasOnePrice = priceHeader !== undefined && !isVariant(labelOf(priceHeader));

  const known = mapping.map((field, column) => {
    if (field) return field;
    if (isSideBySide && keys[column]) return mapping[keys.indexOf(keys[column])] ?? null;
    const label = labelOf(header[column] ?? '');
    const isPriced =
      isVariant(label) || (/price|rate|charge/.test(keys[column] ?? '') && !/tax|gst/i.test(label));
    if (hasOnePrice || !isPriced) return null;
    const cells = sample.map((row) => row.cells[column] ?? '').filter((cell) => !NOT_OFFERED.test(cell));
    return isMostly(cells, (cell) => readPrice(cell) !== undefined) ? 'price' : null;
  });
  return hasOnePrice || isSideBySide ? known : withNeighbours(known, header, sample);
}

/** A column of amounts beside the prices of variants is one more variant, whatever its header calls it. */
function withNeighbours(known: Mapping, header: string[], sample: TableRow[]): Mapping {
  const mapping = [...known];
  const columns = [...mapping.keys()].filter((column) => column > mapping.indexOf('name'));
  for (const column of [...columns, ...columns.toReversed()]) {
    const label = header[column] ?? '';
    const isBeside = mapping[column - 1] === 'price' || mapping[column + 1] === 'price';
    if (mapping[column] || !isBeside || !label || NO_VARIANT.test(label)) continue;
    const cells = sample.map((row) => row.cells[column] ?? '').filter((cell) => !NOT_OFFERED.test(cell));
    if (isMostly(cells, (cell) => (readPrice(cell)?.price ?? 0) >= LEAST_BARE_PRICE))
      mapping[column] = 'price';
  }
  return mapping;
}

/** The mapping of each table, where several stand side by side. Each starts with the field that the first does. */
function blocksOf(mapping: Mapping): Mapping[] {
  const count = (field: string): number => mapping.filter((each) => each === field).length;
  if (count('name') < 2 || count('price') < count('name')) return [mapping];
  const starts = [...mapping.keys()].filter((column) => mapping[column] === mapping.find(Boolean));
  return starts.map((start, at) =>
    mapping.map((field, column) =>
      column >= start && column < (starts[at + 1] ?? mapping.length) ? field : null,
    ),
  );
}

function withUnit(cell: Cell): Cell {
  const isInHours = cell.field === 'duration' && /^[\d.]+$/.test(cell.text) && IN_HOURS.test(cell.header);
  return isInHours ? { ...cell, text: `${cell.text} hr` } : cell;
}

function rowReader({ header, mapping }: Table, isAlone: boolean): RowReader {
  const hasVariants = mapping.filter((field) => field === 'price').length > 1;
  const labels = (header?.cells ?? []).map(labelOf);
  const valuesOf = (cells: Cell[]): Values =>
    joinCells(cells.map(withUnit), (field) => (field === 'description' ? '\n' : ', '));

  return (cells, row) => {
    // A heading may stand in any column, such as that of the serial numbers.
    const [only = '', ...others] = filled(row.cells);
    if (isAlone && others.length === 0 && /\p{L}/u.test(only) && !readPrice(only)) return [{ name: only }];
    if (cells.length === 0) return [];
    if (!hasVariants) return [valuesOf(cells)];

    const shared = valuesOf(cells.filter(({ field }) => field !== 'price'));
    const prices = cells.filter(({ field, text }) => field === 'price' && !NOT_OFFERED.test(text));
    // A section may head the columns anew: "WAXING, Honey, Rica".
    if (prices.every(({ text }) => isVariant(text))) {
      for (const { column, text } of prices) labels[column] = text;
      return Object.keys(shared).length > 0 ? [shared] : [];
    }
    return prices.map(({ column, text }) => ({
      ...shared,
      ...(shared.name && variantOf(shared.name, labels[column] ?? '')),
      price: text,
    }));
  };
}

/** A sheet that names each category once, beside the first of its services, means it for the rows below too. */
function carryCategories(entries: Entry[]): void {
  const typed = entries.flatMap(({ values }) => values.category ?? []);
  const rows = new Set(entries.filter(({ values }) => values.category).map(({ line }) => line));
  if (new Set(typed).size < rows.size) return;

  let above = '';
  for (const { values } of entries.filter(({ values }) => values.price)) {
    above = values.category ?? above;
    if (!above || values.category) continue;
    const near = categoryNear(above, values.name?.slice(0, 200) ?? '');
    values.category =
      !near || near === categoryOfService(above) ? (findName(SERVICE_CATEGORIES, above) ?? above) : near;
  }
}

export function readTable(table: Table, kept: Kept): Entry[] {
  const blocks = blocksOf(table.mapping);
  return blocks.flatMap((mapping, at) => {
    const block = { ...table, mapping };
    const all = withFlags(tableEntries(block, rowReader(block, blocks.length === 1)), table);
    // The shorter of two tables leaves rows with nothing in its columns.
    const isOwn = ({ skip, values }: Entry): boolean =>
      !skip || (at === 0 && (blocks.length === 1 || 'name' in values));
    const entries = all.filter(isOwn);
    carryCategories(entries.filter(({ skip }) => !skip));

    const isAlone = ({ values }: Entry): boolean => Object.keys(values).join() === 'name';
    const first = entries.find(({ skip }) => !skip);
    const hasHeadings = first !== undefined && isAlone(first);
    // In a table that does not start with a heading, a service's name alone on its row has lost its price.
    return underHeadings(entries, (entry) => {
      const name = entry.values.name?.slice(0, 200) ?? '';
      return (
        isAlone(entry) &&
        !kept.has(entry.line) &&
        (hasHeadings || looksLikeHeading(name) || !!audienceOf(name))
      );
    });
  });
}
