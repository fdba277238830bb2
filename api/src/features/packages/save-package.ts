import { formatRupees, MOST_PACKAGES, type NewPackage } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../platform/db/key';
import { conflict, invalid } from '../../platform/http/refusals';
import { menuOf } from '../salon';
import { PackageRow, packagesOnSale } from './package-rows';

type KindColumns = Pick<PackageRow, 'service_id' | 'percent_off' | 'size'>;

/** The fields of the other kinds are not stored. */
async function columnsOfKind(trx: Knex, salonId: number, fields: NewPackage): Promise<KindColumns> {
  const { kind, price, service_id, sittings, value, percent_off } = fields;
  if (service_id && !(await menuOf(trx, salonId).findById(service_id)))
    throw invalid('service_id', "That service is not on this salon's menu");
  const neither = { service_id: null, percent_off: null };
  if (kind === 'membership') {
    if (!percent_off) throw invalid('percent_off', 'Enter the per cent that members get off services');
    return { ...neither, percent_off, size: 1 };
  }
  if (kind === 'wallet') {
    if (!value) throw invalid('value', 'Enter what the wallet holds');
    if (value < price)
      throw invalid('value', `A wallet must hold at least its price, ${formatRupees(price)}`);
    return { ...neither, size: value };
  }
  if (!service_id) throw invalid('service_id', 'Choose the service that the sittings are for');
  if (!sittings) throw invalid('sittings', 'Enter how many sittings it holds');
  return { ...neither, service_id, size: sittings };
}

/** Adds a package, or changes `existing`. The caller holds the salon's lock. */
export async function savePackage(
  trx: Knex,
  salon_id: number,
  fields: NewPackage,
  now: number,
  existing?: PackageRow,
): Promise<PackageRow> {
  const { kind, name, price, valid_months } = fields;
  const others = (await packagesOnSale(trx, salon_id)).filter(({ id }) => id !== existing?.id);
  if (others.some((other) => keyOf(other.name) === keyOf(name))) {
    throw conflict('package_exists', `A package called ${name} is already on sale`, 'name');
  }
  if (others.length >= MOST_PACKAGES)
    throw invalid('name', `A salon can sell at most ${MOST_PACKAGES} packages`);

  const columns = { kind, name, price, valid_months, ...(await columnsOfKind(trx, salon_id, fields)) };
  return existing
    ? existing.$query(trx).patchAndFetch(columns)
    : PackageRow.query(trx).insertAndFetch({ ...columns, salon_id, created_at: now });
}
