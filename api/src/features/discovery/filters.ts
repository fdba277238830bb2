import { cityName, fold, type SalonSearch, serviceCategoriesFor } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { contains } from '../../db/dialect';
import { keyOf } from '../../db/key';
import { SalonRow } from '../../db/models/salon';
import type { ServiceRow } from '../../db/models/service';
import { offeredServices } from '../services/menu';

export function filtersByTime({ date, from, to }: SalonSearch): boolean {
  return Boolean(date ?? from ?? to);
}

export function filtersByService(search: SalonSearch): boolean {
  return (
    Boolean(search.service ?? search.audience) || search.max_price !== undefined || filtersByTime(search)
  );
}

/** The services that pass the filters on kind, price and audience. */
export function wantedServices(
  db: Knex,
  { service, max_price, audience }: SalonSearch,
): QueryBuilder<ServiceRow> {
  const services = offeredServices(db);
  if (service) services.whereIn('category_key', serviceCategoriesFor(service).map(keyOf));
  if (max_price !== undefined) services.where('price', '<=', max_price);
  if (audience) services.whereIn('audience', [audience, 'everyone']);
  return services;
}

/** The listed salons that pass every filter but the one on free times. */
export function wantedSalons(db: Knex, search: SalonSearch): QueryBuilder<SalonRow> {
  const salons = SalonRow.query(db).where('listing_status', 'approved');
  if (search.city) salons.where('city_key', keyOf(cityName(search.city)));
  if (search.category) salons.whereRaw(...contains('category_text', fold(search.category)));
  for (const word of new Set(fold(search.search ?? '').match(/[^\s,]+/g))) {
    salons.whereRaw(...contains('search_text', word));
  }
  if (filtersByService(search)) salons.whereIn('id', wantedServices(db, search).select('salon_id'));
  return salons;
}
