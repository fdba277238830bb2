import type { Audience } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Quote, quoteOf } from '../../../schedule/steps';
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

/** `price` is the least that any member asks, and `usual_price` is the menu's. */
export type Offer = Pick<
  ServiceRow,
  | 'id'
  | 'name'
  | 'price'
  | 'price_from'
  | 'duration'
  | 'cleanup_minutes'
  | 'category_key'
  | 'audience'
  | 'processing_after'
  | 'processing_minutes'
  | 'room_id'
> & { terms: OfferTerms; usual_price: number };

export const quoteOfOffer = (offer: Offer): Quote => ({ ...quoteOf(offer), price: offer.usual_price });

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
      'processing_after',
      'processing_minutes',
      'room_id',
      'lowest_price',
    )
    .whereIn('salon_id', ids)
    .whereNull('deleted_at')
    .orderByRaw('coalesce(lowest_price, price), id');

  const shared = sharedTexts();
  const menus = new Map(ids.map((id): [number, Offer[]] => [id, []]));
  for (const service of services) {
    const { name, price, price_from, lowest_price, category_key, audience } = service;
    menus.get(service.salon_id)?.push({
      id: service.id,
      price: lowest_price ?? price,
      usual_price: price,
      duration: service.duration,
      cleanup_minutes: service.cleanup_minutes,
      processing_after: service.processing_after,
      processing_minutes: service.processing_minutes,
      room_id: service.room_id,
      name: shared(name),
      price_from: Boolean(price_from) || lowest_price !== null,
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
