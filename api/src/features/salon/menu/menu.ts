import { findName, isoOf, SERVICE_CATEGORIES, type Service, type ServiceFields } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow, QueryBuilder } from 'objection';
import { keyOf } from '../../../platform/db/key';
import { invalid } from '../../../platform/http/refusals';
import { type Colleague, does, gapOf, ownPriceOf, type Quote, quoteOf } from '../../../schedule/steps';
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
  processing,
  ...others
}: Partial<ServiceFields>): PartialModelRow<ServiceRow> {
  const fields =
    processing === undefined
      ? others
      : {
          ...others,
          processing_after: processing?.after ?? null,
          processing_minutes: processing?.minutes ?? null,
        };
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
  const { processing_after: after, processing_minutes: minutes } = service;
  return {
    ...service,
    processing: after && minutes ? { after, minutes } : null,
    created_at: isoOf(service.created_at),
  };
}

/** Customers see the lowest price, as a from-price if some member asks more, and nothing of how the day is planned. */
export function presentToCustomers(service: ServiceRow, team: readonly Colleague[]): Service {
  const prices = pricesAmong(team, service);
  return {
    ...presentService(service),
    ...{ cleanup_minutes: undefined, processing: undefined, room_id: undefined },
    price: Math.min(...prices),
    price_from: service.price_from || new Set(prices).size > 1,
    usual_price: service.price,
    usual_price_from: service.price_from,
  };
}

/** What each member who does a service asks for it, or the menu's price if nobody does. */
export function pricesAmong(team: readonly Colleague[], { id, price }: ServiceRow): number[] {
  const able = team.filter((member) => does(member, id));
  return able.length > 0 ? able.map((member) => ownPriceOf(member, id)?.price ?? price) : [price];
}

export function refuseLongProcessing(service: ServiceRow): void {
  // Not translated: only owners meet it.
  if (service.processing_minutes && !gapOf(service, service.duration))
    throw invalid(
      'processing',
      `Processing must end before the service does, at ${service.duration} minutes`,
    );
}
