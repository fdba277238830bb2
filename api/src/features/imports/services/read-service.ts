import {
  type FieldErrors,
  findName,
  type ImportedService,
  type ImportOptions,
  SERVICE_CATEGORIES,
  type ServiceImportField,
  serviceFields,
} from '@nikhaar/contract';
import { audienceOf } from '../../../vocabulary/audiences';
import { categoryOfService } from '../../../vocabulary/services';
import { checkFields, quoted } from '../check-fields';
import type { Outcome, Reader, RowPlace, Values } from '../import-kind';
import { readMinutes, readPrice } from './amounts';
import { effectOf } from './flags';
import { readRateCard } from './rate-card';
import { HEADERS, mapOthers, readTable } from './service-table';

type Fields = Omit<ImportedService, keyof RowPlace>;

function fieldOfCell(cell: string): ServiceImportField | undefined {
  if (readPrice(cell)) return 'price';
  return readMinutes(cell) === undefined ? undefined : 'duration';
}

function readEntry(values: Values, { default_duration }: ImportOptions): Outcome<Fields> {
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
  return { fields: { ...fields, ...settled } };
}

export const SERVICE_READER: Reader<Fields> = {
  headers: HEADERS,
  mapOthers,
  effectOf,
  required: ['name', 'price'],
  fieldOfCell,
  readTable,
  readLines: readRateCard,
  nothingFound: 'No line has a name and a price',
  readEntry,
};
