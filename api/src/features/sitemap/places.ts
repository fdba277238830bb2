import { type Place, SERVICES_WITH_PAGES, serviceCategoriesFor } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../db/key';

interface City {
  city_key: string;
  name: string;
}

interface Offer {
  city_key: string;
  category_key: string;
  price: number;
}

// The same reading of a service's name as search has, so that a page never promises salons that search omits.
const CATEGORY_KEYS = SERVICES_WITH_PAGES.map((name) => ({
  name,
  keys: serviceCategoriesFor(name).map(keyOf),
}));

export function listedCities(db: Knex): Promise<City[]> {
  return db('salons')
    .where('listing_status', 'approved')
    .select('city_key', db.raw('min(city) as name'))
    .groupBy('city_key')
    .orderBy('city_key');
}

export async function placesOf(db: Knex, cities: City[]): Promise<Place[]> {
  const offers: Offer[] = await db('services')
    .join('salons', 'salons.id', 'services.salon_id')
    .where({ listing_status: 'approved', 'services.deleted_at': null })
    .whereIn(
      'city_key',
      cities.map((city) => city.city_key),
    )
    .whereIn(
      'category_key',
      CATEGORY_KEYS.flatMap(({ keys }) => keys),
    )
    .select('city_key', 'category_key')
    .min({ price: 'price' })
    .groupBy('city_key', 'category_key');
  const lowest = new Map(offers.map((offer) => [`${offer.city_key}\n${offer.category_key}`, offer.price]));

  return cities.map((city) => ({
    city: city.name,
    services: CATEGORY_KEYS.flatMap(({ name, keys }) => {
      const prices = keys.flatMap((key) => lowest.get(`${city.city_key}\n${key}`) ?? []);
      return prices.length > 0 ? [{ name, lowest_price: Math.min(...prices) }] : [];
    }),
  }));
}
