import type { Knex } from 'knex';
import { insertMany } from '../../platform/db/insert-many';
import type { SalonCopied } from '../salon';
import { PackageRow, packagesOnSale } from './package-rows';

/** A new branch sells the same packages. What clients hold stays with the salon that sold it. */
export async function copyPackages(trx: Knex, { from, to, serviceIds, now }: SalonCopied): Promise<void> {
  const copies = (await packagesOnSale(trx, from.id)).map(({ id: _id, service_id, ...terms }) => ({
    ...terms,
    salon_id: to.id,
    service_id: service_id && serviceIds.get(service_id),
    created_at: now,
  }));
  await insertMany(trx, PackageRow.tableName, copies);
}
