import {
  type FieldErrors,
  findName,
  type ImportedService,
  type ImportOptions,
  SERVICE_CATEGORIES,
  type ServiceImportField,
  serviceFields,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { insertMany } from '../../db/insert-many';
import { keyOf } from '../../db/key';
import type { SalonRow } from '../../db/models/salon';
import { ServiceRow } from '../../db/models/service';
import { audienceOf } from '../../vocabulary/audiences';
import { categoryOfService } from '../../vocabulary/services';
import { reindexSalon } from '../salons/reindex';
import { MOST_SERVICES, menuOf, serviceColumns } from '../services/menu';
import { readMinutes, readPrice } from './amounts';
import { checkFields, quoted } from './check-fields';
import type { Entry, ImportKind, Outcome } from './import-kind';
import { readHeadings, readRateCard } from './rate-card';

const HEADERS: Record<ServiceImportField, string[]> = {
  name: 'servicename nameservice service services name treatment treatmentname item itemname particulars title सेवा नाम'.split(
    ' ',
  ),
  price:
    'price serviceprice retailprice saleprice rate rates charge charges amount mrp fee fees cost rs inr कीमत दाम दर मूल्य'.split(
      ' ',
    ),
  duration:
    'duration serviceduration time servicetime timetaken length minutes mins min hours hrs समय अवधि'.split(
      ' ',
    ),
  category: 'category servicecategory categoryname type servicetype group section श्रेणी'.split(' '),
  audience: 'for audience gender availablefor'.split(' '),
  cleanup_minutes: 'cleanup cleanuptime buffer buffertime extratime'.split(' '),
  // Not "Notes" or "Remarks": a description is public, and those may not be meant to be.
  description: 'description servicedescription details desc विवरण'.split(' '),
};

function fieldOfCell(cell: string): ServiceImportField | undefined {
  if (readPrice(cell)) return 'price';
  return readMinutes(cell) === undefined ? undefined : 'duration';
}

function readEntry({ line, values }: Entry, { default_duration }: ImportOptions): Outcome<ImportedService> {
  const { name = '', description = '' } = values;
  const found: FieldErrors = {};
  function read<Value>(
    field: ServiceImportField,
    reader: (text: string) => Value,
    advice: string,
  ): Value | undefined {
    const text = values[field] ?? '';
    if (/^-*$/.test(text)) return undefined;
    const value = reader(text);
    if (value === undefined) found[field] = `${quoted(text)} is not ${advice}`;
    return value;
  }

  const price = read('price', readPrice, 'a price in whole rupees, like 500 or from 2,500');
  const duration =
    read('duration', readMinutes, 'a duration, like 45 min or 1 hr 30 min') ?? default_duration;
  const cleanup_minutes = read('cleanup_minutes', readMinutes, 'a clean-up time, like 10 min') ?? 0;
  const audience = read('audience', audienceOf, 'one of everyone, women, men or children') ?? 'everyone';
  if (!price) found.price ??= 'The price is missing';
  if (duration === undefined) found.duration ??= 'The duration is missing';
  if (!name) found.name = 'The name is missing';

  const input = { name, description, category: values.category, ...price, duration, cleanup_minutes };
  const checked = checkFields(serviceFields, input, found);
  if ('problems' in checked) return checked;

  const { category: typed, price_from = false, ...fields } = checked.fields;
  const category = typed
    ? (findName(SERVICE_CATEGORIES, typed) ?? typed)
    : (categoryOfService(name) ?? 'Other');
  const settled = {
    category,
    price_from,
    audience,
    cleanup_minutes,
    description: fields.description ?? null,
  };
  return { row: { line, known: false, ...fields, ...settled } };
}

type Offer = Pick<ImportedService, 'name' | 'audience' | 'price' | 'duration' | 'category'>;

const nameOf = ({ name, audience }: Offer): string => `${audience} ${keyOf(name)}`;
const identityOf = (offer: Offer): string =>
  `${offer.price} ${offer.duration} ${keyOf(offer.category)}\n${nameOf(offer)}`;

/**
 * A menu may have one name at two lengths, and its prices may have been edited since the last import. So each
 * service accounts for one row: its exact match if there is one, or else a namesake.
 */
async function markKnown(db: Knex, salon: SalonRow, rows: ImportedService[]): Promise<string | undefined> {
  const menu = await menuOf(db, salon.id);
  let unmatched: Offer[] = menu;
  for (const keyFor of [identityOf, nameOf]) {
    const candidates = new Map<string, ImportedService[]>();
    for (const row of rows.filter(({ known }) => !known).reverse()) {
      const key = keyFor(row);
      if (!candidates.get(key)?.push(row)) candidates.set(key, [row]);
    }
    unmatched = unmatched.filter((service) => {
      const row = candidates.get(keyFor(service))?.pop();
      if (row) row.known = true;
      return !row;
    });
  }

  const added = rows.filter(({ known }) => !known).length;
  if (menu.length + added <= MOST_SERVICES) return undefined;
  return `A salon can have at most ${MOST_SERVICES} services. This one has ${menu.length}, and the file adds ${added}`;
}

async function store(trx: Knex, salon: SalonRow, rows: ImportedService[], now: number): Promise<void> {
  const services = rows.map(({ line: _line, known: _known, ...fields }) => ({
    ...serviceColumns(fields),
    salon_id: salon.id,
    created_at: now,
  }));
  await insertMany(trx, ServiceRow.tableName, services);
  await reindexSalon(trx, salon);
}

export const SERVICES: ImportKind<ImportedService> = {
  headers: HEADERS,
  required: ['name', 'price'],
  fieldOfCell,
  readLines: readRateCard,
  readHeadings,
  readEntry,
  identityOf,
  markKnown,
  store,
};
