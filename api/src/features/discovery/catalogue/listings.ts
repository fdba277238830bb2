import type { Audience } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow, ServiceRow } from '../../salon';
import { type OfferTerms, termsOfOffer } from './offer-terms';

const SALON_COLUMNS = [
  'id',
  'name',
  'name_key',
  'address',
  'locality',
  'pin_code',
  'city',
  'city_key',
  'latitude',
  'longitude',
  'category_text',
  'rating',
  'review_count',
  'premium_until',
] as const;

export type Offer = Pick<
  ServiceRow,
  'id' | 'name' | 'price' | 'price_from' | 'duration' | 'cleanup_minutes' | 'category_key' | 'audience'
> & { terms: OfferTerms };

/** Whom a service is for, by its field or else by its name. */
export function audienceServedBy({ audience, terms }: Offer): Audience {
  return audience === 'everyone' ? (terms.audience ?? audience) : audience;
}

/** What search needs to know of a listed salon. */
export interface Listing extends Pick<SalonRow, (typeof SALON_COLUMNS)[number]> {
  /** The cheapest first. */
  menu: Offer[];
}

/** The driver gives each row its own copy of a text, and menus repeat the same few. */
function sharedTexts(): <Text extends string>(text: Text) => Text {
  const texts = new Map<string, string>();
  return <Text extends string>(text: Text) => {
    if (!texts.has(text)) texts.set(text, text);
    return texts.get(text) as Text;
  };
}

/** Those of the salons that are listed. */
export async function loadListings(db: Knex, ids: number[]): Promise<Listing[]> {
  const salons: Omit<Listing, 'menu'>[] = await db('salons')
    .select(...SALON_COLUMNS)
    .whereIn('id', ids)
    .where('listing_status', 'approved');
  const services: ServiceRow[] = await db('services')
    .select(
      'id',
      'salon_id',
      'name',
      'price',
      'price_from',
      'duration',
      'cleanup_minutes',
      'category_key',
      'audience',
    )
    .whereIn('salon_id', ids)
    .whereNull('deleted_at')
    .orderBy(['price', 'id']);

  const shared = sharedTexts();
  const menus = new Map(ids.map((id): [number, Offer[]] => [id, []]));
  for (const {
    id,
    salon_id,
    name,
    price,
    price_from,
    duration,
    cleanup_minutes,
    category_key,
    audience,
  } of services) {
    menus.get(salon_id)?.push({
      id,
      price,
      duration,
      cleanup_minutes,
      name: shared(name),
      price_from: Boolean(price_from),
      category_key: shared(category_key),
      audience: shared(audience),
      terms: termsOfOffer(name, category_key),
    });
  }
  // Spelt out, because V8 then keeps the fields inside the object, and searches scan these by the thousand.
  return salons.map((salon) => ({
    id: salon.id,
    menu: menus.get(salon.id) ?? [],
    category_text: shared(salon.category_text),
    name: salon.name,
    name_key: salon.name_key,
    address: salon.address,
    locality: salon.locality,
    pin_code: salon.pin_code,
    city: shared(salon.city),
    city_key: shared(salon.city_key),
    latitude: salon.latitude,
    longitude: salon.longitude,
    rating: salon.rating,
    review_count: salon.review_count,
    premium_until: salon.premium_until,
  }));
}
