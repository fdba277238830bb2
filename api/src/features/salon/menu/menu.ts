import { findName, isoOf, SERVICE_CATEGORIES, type Service, type ServiceFields } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow, QueryBuilder } from 'objection';
import { keyOf } from '../../../platform/db/key';
import { invalid } from '../../../platform/http/refusals';
import { type Quote, quoteOf } from '../../../schedule/steps';
import { ServiceRow } from './service-row';

export const MOST_SERVICES = 1000;

export function offeredServices(db: Knex): QueryBuilder<ServiceRow> {
  return ServiceRow.query(db).whereNull('services.deleted_at');
}

export function menuOf(db: Knex, salonId: number): QueryBuilder<ServiceRow> {
  return offeredServices(db).where('salon_id', salonId).orderBy('id');
}

/** Today's name, price and lengths of the services, in the order given. `field` is blamed for an unknown one. */
export async function quoteServices(
  db: Knex,
  salonId: number,
  ids: number[],
  field: string,
): Promise<Quote[]> {
  const services = await menuOf(db, salonId).whereIn('id', ids);
  return ids.map((id) => {
    const service = services.find((each) => each.id === id);
    if (!service) throw invalid(field, "That service is not on this salon's menu");
    return quoteOf(service);
  });
}

export function serviceColumns({
  category: typed,
  ...fields
}: Partial<ServiceFields>): PartialModelRow<ServiceRow> {
  if (typed === undefined) return fields;
  const category = typed ? (findName(SERVICE_CATEGORIES, typed) ?? typed) : 'Other';
  return { ...fields, category, category_key: keyOf(category) };
}

/** The caller reindexes the salon afterwards. */
export async function insertService(
  trx: Knex,
  salonId: number,
  fields: ServiceFields,
  now: number,
): Promise<ServiceRow> {
  const columns = serviceColumns({ category: null, audience: 'everyone', ...fields });
  return ServiceRow.query(trx).insertAndFetch({ ...columns, salon_id: salonId, created_at: now });
}

export function presentService(service: ServiceRow): Service {
  return { ...service, created_at: isoOf(service.created_at) };
}
