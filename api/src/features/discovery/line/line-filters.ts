import { type Audience, clockOf, dayOf, minuteOfDay, type SalonSearch } from '@nikhaar/contract';
import type { Catalogue } from '../catalogue/catalogue';
import { cityKeyOf, type Filters, serviceFilter } from '../filters';
import { type Part, partsOf } from './parts';

/** Whether a filter that was set by hand says otherwise. */
export function isOverruled(catalogue: Catalogue, part: Part, byHand: SalonSearch, now: number): boolean {
  const { city, service, audience, max_price, date, from, to, sort, order } = byHand;
  switch (part.kind) {
    case 'city':
    case 'area': {
      const cityKey = cityKeyOf(city);
      const salons = city ? part.places.flatMap(({ field, key }) => catalogue.salonsWith(field, key)) : [];
      return Boolean(city) && !salons.some(({ city_key }) => city_key === cityKey);
    }
    case 'service': {
      if (!service) return false;
      const { isOffer } = serviceFilter(catalogue, service);
      const { name } = part.treatment;
      return !catalogue
        .salonsWith('offers', name)
        .some(({ menu }) => menu.some((offer) => offer.terms.is.includes(name) && isOffer(offer)));
    }
    case 'audience':
      return audience !== undefined && audience !== part.audience;
    case 'max_price':
      return max_price !== undefined && max_price !== part.price;
    case 'date':
      return date !== undefined && date !== part.date;
    case 'time':
      return Boolean(from ?? to);
    case 'open_now':
      return Boolean(from ?? to) || (date ?? dayOf(now)) !== dayOf(now);
    case 'cheapest':
      return Boolean(sort ?? order) && (sort !== 'price' || order === 'desc');
    default:
      return false;
  }
}

/** A filter has one value, so of two days or two prices the first counts. */
export function repeatsAmong(parts: readonly Part[]): Part[] {
  const repeats = (['date', 'time', 'max_price', 'place_kind', 'stylist'] as const).flatMap((kind) =>
    partsOf(parts, kind).slice(1),
  );
  const namesTime = parts.some(({ kind }) => kind === 'time');
  return [...repeats, ...(namesTime ? partsOf(parts, 'open_now') : [])];
}

/** "Boys' haircut for kids" is for children, and "men and women" is unisex. */
function audienceIn(parts: readonly Part[]): Audience | undefined {
  const named = new Set(partsOf(parts, 'audience').map(({ audience }) => audience));
  if (named.has('children')) return 'children';
  return named.size > 1 ? 'everyone' : [...named][0];
}

/** The filters that were set by hand, and those that the line's parts add. */
export function filtersOf(parts: readonly Part[], byHand: SalonSearch, now: number): Filters {
  const has = (wanted: Part['kind']): boolean => parts.some(({ kind }) => kind === wanted);
  const [time] = partsOf(parts, 'time');
  const [from, to] = [time?.from, time?.to].map((minutes) =>
    minutes === undefined ? undefined : clockOf(minutes),
  );
  const date = byHand.date ?? partsOf(parts, 'date')[0]?.date;
  const isOpenNow = has('open_now') && (date ?? dayOf(now)) === dayOf(now);
  return {
    ...byHand,
    typedAudience: audienceIn(parts),
    staffGender: partsOf(parts, 'stylist')[0]?.gender,
    max_price: byHand.max_price ?? partsOf(parts, 'max_price')[0]?.price,
    date: isOpenNow ? dayOf(now) : date,
    from: byHand.from ?? (isOpenNow ? clockOf(Math.floor(minuteOfDay(now))) : from),
    to: byHand.to ?? to,
    sort: byHand.sort ?? (has('cheapest') ? 'price' : undefined),
    isOpenNow,
  };
}
