import { fold } from './text';

export const SALON_CATEGORIES = ['Hair', 'Makeup', 'Spa', 'Nail'] as const;
export type SalonCategory = (typeof SALON_CATEGORIES)[number];

/** Every service category, in menu order, with the salon category that offering it implies. */
const SALON_CATEGORY_OF = {
  Haircut: 'Hair',
  'Hair Coloring': 'Hair',
  'Hair Styling': 'Hair',
  Beard: 'Hair',
  Manicure: 'Nail',
  Pedicure: 'Nail',
  Facial: 'Spa',
  Massage: 'Spa',
  Spa: 'Spa',
  Waxing: null,
  Threading: null,
  Makeup: 'Makeup',
  Bridal: 'Makeup',
  Eyelashes: 'Makeup',
  Mehndi: 'Makeup',
  Other: null,
} as const satisfies Record<string, SalonCategory | null>;

export type ServiceCategory = keyof typeof SALON_CATEGORY_OF;
export const SERVICE_CATEGORIES = Object.keys(SALON_CATEGORY_OF) as ServiceCategory[];

/** The service categories that have a page in each city where they are offered. */
export const SERVICES_WITH_PAGES = SERVICE_CATEGORIES.filter((category) => category !== 'Other');

/** The home page's cards, each with the service categories that it stands for. */
export const POPULAR_SERVICES = {
  'Haircut & Styling': ['Haircut', 'Hair Styling'],
  'Hair Coloring': ['Hair Coloring'],
  'Spa & Wellness': ['Spa'],
  'Skin Care': ['Facial'],
  'Nail Care': ['Manicure', 'Pedicure'],
  Makeup: ['Makeup', 'Bridal'],
  'Eyelash Extensions': ['Eyelashes'],
  'Massage Therapy': ['Massage'],
} as const satisfies Record<string, readonly ServiceCategory[]>;

export type PopularService = keyof typeof POPULAR_SERVICES;
export const POPULAR_SERVICE_NAMES = Object.keys(POPULAR_SERVICES) as PopularService[];

export const AUDIENCES = ['everyone', 'women', 'men', 'children'] as const;
export type Audience = (typeof AUDIENCES)[number];

export const AMENITIES = [
  'WiFi',
  'Parking',
  'Wheelchair Accessible',
  'Air Conditioning',
  'Changing Rooms',
] as const;

/** Finds a name in a list whatever its case, spacing or plural, and whether it says colour or color. */
export function findName<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  const keyOf = (name: string): string =>
    fold(name)
      .replace('colour', 'color')
      .replace(/ and |[\s&-]/g, '')
      .replace(/s$/, '');
  const wanted = keyOf(typed);
  return names.find((name) => keyOf(name) === wanted);
}

export function salonCategoryOf(serviceCategory: string): SalonCategory | null {
  const known = findName(SERVICE_CATEGORIES, serviceCategory);
  return known ? SALON_CATEGORY_OF[known] : null;
}

/** The service categories meant by the name of a popular card, a service category or a salon category. */
export function serviceCategoriesFor(name: string): readonly string[] {
  const card = findName(POPULAR_SERVICE_NAMES, name);
  if (card) return POPULAR_SERVICES[card];

  const serviceCategory = findName(SERVICE_CATEGORIES, name);
  if (serviceCategory) return [serviceCategory];

  const salonCategory = findName(SALON_CATEGORIES, name);
  if (salonCategory) return SERVICE_CATEGORIES.filter((each) => SALON_CATEGORY_OF[each] === salonCategory);

  // A heading that a salon made up for its own menu.
  return [name];
}

export const GENDERS = ['woman', 'man'] as const;
export type Gender = (typeof GENDERS)[number];
