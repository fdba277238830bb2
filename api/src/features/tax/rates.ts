import { type Day, usualSac, usualServiceRate } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { ServiceRateRow } from './tax-rows';

export interface Rated {
  gst_rate: number;
  tax_code: string | null;
}

export type RateOf = (service?: { id: number; category: string }) => Rated;

/** A service's own rate on a day, or else the salon's, or else the law's. */
export async function serviceRatesOn(db: Knex, salon_id: number, day: Day): Promise<RateOf> {
  const rates = await ServiceRateRow.query(db)
    .where({ salon_id })
    .where('starts_on', '<=', day)
    .orderBy('starts_on', 'desc');
  return (service) => {
    const rate =
      rates.find((each) => each.service_id === service?.id) ?? rates.find((each) => !each.service_id);
    return {
      gst_rate: rate?.gst_rate ?? usualServiceRate(day),
      tax_code: rate?.sac ?? usualSac(service?.category ?? 'Other'),
    };
  };
}
