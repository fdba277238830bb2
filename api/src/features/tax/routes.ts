import {
  dayOf,
  deleteServiceRate,
  getTaxSettings,
  isoOf,
  setServiceRate,
  setTaxSettings,
  type TaxSettings,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type Route } from '../../platform/http/handle';
import { invalid, notFound } from '../../platform/http/refusals';
import { changeSalon, menuOf, salonFor } from '../salon';
import { changeTaxSettings } from './change-settings';
import { nextNumber } from './numbers';
import { serviceRatesOn } from './rates';
import { registrationOf, ServiceRateRow } from './tax-rows';

async function presentSettings(db: Knex, salon_id: number, now: number): Promise<TaxSettings> {
  const settings = await registrationOf(db, salon_id);
  const prefix = settings.scheme === 'none' ? null : settings.prefix;
  const rates = await db('service_rates as rate')
    .leftJoin('services', 'services.id', 'rate.service_id')
    .select('rate.*', 'rate.starts_on as date', 'services.name as service_name')
    .where('rate.salon_id', salon_id)
    .whereNull('services.deleted_at')
    .orderBy('starts_on', 'desc')
    .orderBy('rate.id', 'desc');
  return {
    ...settings,
    tax_added_at: settings.tax_added_at ? isoOf(settings.tax_added_at) : null,
    next_number: (await nextNumber(db, 'sales', { salon_id, prefix }, now)).number,
    service_rate: (await serviceRatesOn(db, salon_id, dayOf(now)))().gst_rate,
    rates,
  };
}

export const taxRoutes: Route[] = [
  handle(getTaxSettings, async ({ db, user, params, now }) =>
    presentSettings(db, (await salonFor(db, params.id, user, 'owner')).id, now),
  ),

  handle(setTaxSettings, ({ db, user, params, body, now }) =>
    changeSalon({ db, user }, params.id, async (trx, salon) => {
      await changeTaxSettings(trx, salon, body, now);
      return presentSettings(trx, salon.id, now);
    }),
  ),

  handle(setServiceRate, ({ db, user, params, body, now }) =>
    changeSalon({ db, user }, params.id, async (trx, salon) => {
      const { service_id = null, gst_rate, sac, date = dayOf(now) } = body;
      if (date < dayOf(now))
        throw invalid('date', 'A rate cannot start in the past. Issued bills keep theirs');
      if (service_id && !(await menuOf(trx, salon.id).findById(service_id))) {
        throw invalid('service_id', "That service is not on this salon's menu");
      }
      const slot = { salon_id: salon.id, service_id, starts_on: date };
      await ServiceRateRow.query(trx).delete().where(slot);
      await ServiceRateRow.query(trx).insert({ ...slot, gst_rate, sac, created_at: now });
      return presentSettings(trx, salon.id, now);
    }),
  ),

  handle(deleteServiceRate, async ({ db, user, params }) => {
    const rate = await ServiceRateRow.query(db).findById(params.id);
    if (!rate) throw notFound('Rate');
    await changeSalon({ db, user }, rate.salon_id, async (trx) => rate.$query(trx).delete());
  }),
];
