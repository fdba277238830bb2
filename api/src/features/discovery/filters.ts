import { cityName, fold, type SalonSearch, serviceCategoriesFor } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { contains } from '../../db/dialect';
import { keyOf } from '../../db/key';
import { SalonRow } from '../../db/models/salon';
import type { ServiceRow } from '../../db/models/service';
import { offeredServices } from '../services/menu';
import type { Term } from './search-terms';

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

/** The listed salons, in one city or in all, that have every term. */
export function salonsWithText(
  db: Knex,
  terms: readonly Term[],
  city: string | undefined,
): QueryBuilder<SalonRow> {
  const salons = SalonRow.query(db).where('listing_status', 'approved');
  if (city) salons.where('city_key', keyOf(cityName(city)));
  for (const term of terms) {
    salons.where((either) => {
      for (const spelling of term) either.orWhereRaw(...contains('search_text', spelling));
    });
  }
  return salons;
}

/** The listed salons that pass every filter but the one on free times. */
export function wantedSalons(db: Knex, search: SalonSearch, terms: readonly Term[]): QueryBuilder<SalonRow> {
  const salons = salonsWithText(db, terms, search.city);
  if (search.category) salons.whereRaw(...contains('category_text', fold(search.category)));
  if (filtersByService(search)) salons.whereIn('id', wantedServices(db, search).select('salon_id'));
  return salons;
}
