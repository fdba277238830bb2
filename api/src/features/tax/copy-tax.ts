import type { Knex } from 'knex';
import { insertMany } from '../../platform/db/insert-many';
import { invalid } from '../../platform/http/refusals';
import type { SalonCopied } from '../salon';
import { changeTaxSettings, noteTaxAdded } from './change-settings';
import { registrationOf, ServiceRateRow } from './tax-rows';

async function copyRates(trx: Knex, { from, to, serviceIds, now }: SalonCopied): Promise<void> {
  const rates = await ServiceRateRow.query(trx).where('salon_id', from.id).orderBy('id');
  const copies = rates
    .filter(({ service_id }) => service_id === null || serviceIds.has(service_id))
    .map(({ id: _id, service_id, ...rate }) => ({
      ...rate,
      salon_id: to.id,
      service_id: service_id && serviceIds.get(service_id),
      created_at: now,
    }));
  await insertMany(trx, ServiceRateRow.tableName, copies);
}

/** A registered salon's branch is registered from its first bill, so it cannot start without a prefix of its own. */
export async function copyTax(trx: Knex, copied: SalonCopied): Promise<void> {
  const { from, to, prefix, gstin, now } = copied;
  const { scheme, legal_name, tax_added_at, ...original } = await registrationOf(trx, from.id);
  if (scheme !== 'none') {
    if (!prefix)
      throw invalid('prefix', `${from.name} is registered for GST, so its copy needs a bill prefix`);
    await changeTaxSettings(trx, to, { scheme, legal_name, prefix, gstin: gstin ?? original.gstin }, now);
  } else if (prefix || gstin) {
    throw invalid(prefix ? 'prefix' : 'gstin', `${from.name} is not registered for GST, so its copy is not`);
  }
  // The copied prices already hold that tax.
  if (tax_added_at) await noteTaxAdded(trx, to.id, now);
  await copyRates(trx, copied);
}
