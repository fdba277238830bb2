import type { Gender } from '@nikhaar/contract';
import {
  type Audience,
  cityName,
  findName,
  type SalonSearch,
  SERVICE_CATEGORIES,
  serviceCategoriesFor,
} from '@nikhaar/contract';
import { keyOf } from '../../platform/db/key';
import { TREATMENTS } from '../../vocabulary/treatments';
import type { Catalogue, Flags } from './catalogue/catalogue';
import type { Offer } from './catalogue/listings';

/** A search's filters, whether they were set by hand or read from its line. */
export interface Filters extends SalonSearch {
  /** Whom the line asks for. Unlike `audience`, it also goes by a service's name, and `everyone` means unisex. */
  typedAudience?: Audience;
  /** Who the line asks to do the work. */
  staffGender?: Gender;
  isOpenNow?: boolean;
}

/** Whether a salon needs a free time. Only its diary knows who does a service, so a wish for a woman counts too. */
export function filtersByTime({ date, from, to, staffGender }: Filters): boolean {
  return Boolean(date ?? from ?? to ?? staffGender);
}

export function filtersByService(filters: Filters): boolean {
  const { service, audience, typedAudience, max_price } = filters;
  return Boolean(service ?? audience ?? typedAudience) || max_price !== undefined || filtersByTime(filters);
}

export function cityKeyOf(typed: string | undefined): string | undefined {
  return typed ? keyOf(cityName(typed)) : undefined;
}

const TREATMENT_NAMES = TREATMENTS.map(({ name }) => name).filter(
  (name) => !findName(SERVICE_CATEGORIES, name),
);

export interface ServiceFilter {
  salons: Flags;
  isOffer: (offer: Offer) => boolean;
}

/** `service` names some categories, or a treatment such as "Keratin" that a suggestion offered. */
export function serviceFilter(catalogue: Catalogue, service: string): ServiceFilter {
  const keys = serviceCategoriesFor(service).map(keyOf);
  const treatment = findName(TREATMENT_NAMES, service);
  if (treatment)
    return {
      salons: catalogue.having(['offers'], [treatment]),
      isOffer: ({ terms }) => terms.is.includes(treatment),
    };
  return {
    salons: catalogue.having(['category'], keys),
    isOffer: ({ category_key }) => keys.includes(category_key),
  };
}
