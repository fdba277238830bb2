import type { Day, TaxScheme } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { RecordModel } from '../../platform/db/base-model';

export class TaxSettingsRow extends RecordModel {
  static override tableName = 'tax_settings';

  declare salon_id: number;
  declare scheme: TaxScheme;
  declare gstin: string | null;
  declare legal_name: string | null;
  declare prefix: string | null;
  declare tax_added_at: number | null;
}

export type Registration = Pick<
  TaxSettingsRow,
  'scheme' | 'gstin' | 'legal_name' | 'prefix' | 'tax_added_at'
>;

export const UNREGISTERED: Registration = {
  scheme: 'none',
  gstin: null,
  legal_name: null,
  prefix: null,
  tax_added_at: null,
};

/** An unregistered salon may still hold the details of an earlier registration. */
export async function registrationOf(db: Knex, salon_id: number): Promise<Registration> {
  return (await TaxSettingsRow.query(db).findOne({ salon_id })) ?? UNREGISTERED;
}

export class ServiceRateRow extends RecordModel {
  static override tableName = 'service_rates';

  declare salon_id: number;
  declare service_id: number | null;
  declare gst_rate: number;
  declare sac: string | null;
  declare starts_on: Day;
}
