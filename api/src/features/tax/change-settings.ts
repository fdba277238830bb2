import { dayOf, serviceFields, type TaxChanges, withTax } from '@nikhaar/contract';
import type { Knex } from 'knex';
import * as z from 'zod/mini';
import { isDuplicate } from '../../platform/db/dialect';
import { conflict, invalid } from '../../platform/http/refusals';
import { menuOf, reindexSalon, type SalonRow } from '../salon';
import { prefixOfSeries } from './numbers';
import { serviceRatesOn } from './rates';
import { type Registration, registrationOf, TaxSettingsRow } from './tax-rows';

const NEEDED = { gstin: 'GSTIN', legal_name: 'Legal name', prefix: 'Prefix' } as const;

/**
 * Numbers must be unique within a GSTIN. A salon holds its prefix together with that prefix and `C`, since `AB`'s
 * credit notes would be numbered like `ABC`'s bills, and it holds them for good once it has issued under them.
 */
async function holdPrefixes(trx: Knex, salon_id: number, next: Registration, now: number): Promise<void> {
  const used: { gstin: string; series: string }[] = await trx('sales')
    .distinct('gstin', 'series')
    .where({ salon_id })
    .whereNotNull('gstin');
  const wanted = used.map(({ gstin, series }) => ({ gstin, prefix: prefixOfSeries(series) }));
  if (next.scheme !== 'none') wanted.push({ gstin: next.gstin as string, prefix: next.prefix });
  const rows = [...new Map(wanted.map((each) => [`${each.gstin} ${each.prefix}`, each])).values()].flatMap(
    ({ gstin, prefix }) =>
      [prefix, `${prefix}C`].map((each) => ({ salon_id, gstin, prefix: each, created_at: now })),
  );

  await trx('tax_prefixes')
    .whereIn('id', await trx('tax_prefixes').where({ salon_id }).pluck('id'))
    .delete();
  if (rows.length === 0) return;
  await trx('tax_prefixes')
    .insert(rows)
    .catch((error: unknown) => {
      if (!isDuplicate(error)) throw error;
      const message = `Other bills or credit notes under this GSTIN are numbered like ${next.prefix}'s would be. Choose another prefix`;
      throw conflict('prefix_taken', message, 'prefix');
    });
}

async function addTaxToMenu(
  trx: Knex,
  salon: SalonRow,
  { scheme, tax_added_at }: Registration,
  now: number,
): Promise<void> {
  if (scheme !== 'regular') throw invalid('add_tax', 'Only a salon under the regular scheme charges GST');
  if (tax_added_at)
    throw conflict('tax_already_added', 'GST has already been added to these prices', 'add_tax');
  const rateOf = await serviceRatesOn(trx, salon.id, dayOf(now));
  for (const service of await menuOf(trx, salon.id)) {
    const price = withTax(service.price, rateOf(service).gst_rate);
    const { error } = z.safeParse(serviceFields.shape.price, price);
    if (error) throw invalid('add_tax', `${service.name}: ${error.issues[0]?.message}, with GST`);
    await service.$query(trx).patch({ price });
  }
  await reindexSalon(trx, salon);
}

async function store(
  trx: Knex,
  salon_id: number,
  old: Registration,
  next: Registration,
  now: number,
): Promise<void> {
  await (old instanceof TaxSettingsRow
    ? old.$query(trx).patch(next)
    : TaxSettingsRow.query(trx).insert({ ...next, salon_id, created_at: now }));
}

/** Records that an import added tax to the menu, so that switching GST on does not add it again. */
export async function noteTaxAdded(trx: Knex, salonId: number, now: number): Promise<void> {
  const old = await registrationOf(trx, salonId);
  const { scheme, gstin, legal_name, prefix, tax_added_at } = old;
  if (!tax_added_at)
    await store(trx, salonId, old, { scheme, gstin, legal_name, prefix, tax_added_at: now }, now);
}

/** The caller holds the salon's lock. */
export async function changeTaxSettings(
  trx: Knex,
  salon: SalonRow,
  changes: TaxChanges,
  now: number,
): Promise<void> {
  const old = await registrationOf(trx, salon.id);
  const {
    scheme = old.scheme,
    gstin = old.gstin,
    legal_name = old.legal_name,
    prefix = old.prefix,
  } = changes;
  const next: Registration = { scheme, gstin, legal_name, prefix, tax_added_at: old.tax_added_at };
  for (const [field, label] of Object.entries(NEEDED)) {
    const isMissing = scheme !== 'none' && !next[field as keyof typeof NEEDED];
    if (isMissing) throw invalid(field, `${label} is required for a registered salon`);
  }

  await holdPrefixes(trx, salon.id, next, now);
  if (changes.add_tax) {
    await addTaxToMenu(trx, salon, next, now);
    next.tax_added_at = now;
  }
  await store(trx, salon.id, old, next, now);
}
