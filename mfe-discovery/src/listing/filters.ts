import {
  type Audience,
  cityName,
  clockTime,
  type Day,
  day,
  defaultOrderOf,
  findName,
  findSalons,
  SALON_CATEGORIES,
  type SalonSearchInput,
  type SalonSort,
  tidyLine,
} from '@nikhaar/contract';
import { msg, pageIn } from '@nikhaar/shared-ui';
import { ALL, SERVICE_NAMES } from '../search/search-options';

export const PER_PAGE = 9;

export const SORT_LABELS = {
  rating: msg('Rating'),
  name: msg('Name'),
  reviews: msg('Reviews'),
  price: msg('Price'),
  soonest: msg('Soonest'),
  distance: msg('Distance'),
} as const satisfies Partial<Record<SalonSort, string>>;

export const AUDIENCE_LABELS = {
  women: msg('Women'),
  men: msg('Men'),
  children: msg('Children'),
} as const satisfies Partial<Record<Audience, string>>;

/** What the listing's address asks for. The names are those of the address, and of the API. */
export interface Filters {
  city?: string;
  service?: string;
  category?: string;
  search?: string;
  date?: Day;
  from?: string;
  to?: string;
  max_price?: number;
  audience?: keyof typeof AUDIENCE_LABELS;
  /** `latitude,longitude` */
  near?: string;
  /** Until one is chosen, the best match for `search` is first, or without that the best rated. */
  sort?: keyof typeof SORT_LABELS;
  order: 'asc' | 'desc';
  page: number;
}

export const NO_FILTERS: Filters = { sort: undefined, order: 'desc', page: 1 };

export function keyIn<Key extends string>(
  labels: Record<Key, string>,
  typed: string | null,
): Key | undefined {
  return (Object.keys(labels) as Key[]).find((key) => key === typed?.toLowerCase());
}

function nameIn(typed: string | null): string | undefined {
  const name = tidyLine(typed ?? '').slice(0, 60);
  return name && name.toLowerCase() !== ALL ? name : undefined;
}

function sortIn(params: URLSearchParams, near: string | undefined): Filters['sort'] {
  const asked = keyIn(SORT_LABELS, params.get('sort'));
  if (asked && asked !== 'rating') return asked === 'distance' && !near ? undefined : asked;
  return params.get('order') === 'asc' || (asked && params.get('search')) ? 'rating' : undefined;
}

/** Reads an address. A value that makes no sense, or a day that has passed, filters nothing. */
export function readFilters(params: URLSearchParams, today: Day): Filters {
  const [city, service, category] = ['city', 'service', 'category'].map((name) => nameIn(params.get(name)));
  const [from, to] = ['from', 'to'].map((name) => clockTime(name).safeParse(params.get(name)).data);
  const date = day.safeParse(params.get('date')).data;
  const price = params.get('max_price') ?? '';
  const order = params.get('order');
  const point = params.get('near') ?? '';
  const near = findSalons.query.shape.near.safeParse(point).success ? point : undefined;
  const sort = sortIn(params, near);

  return {
    city: city && cityName(city),
    service: service && (findName(SERVICE_NAMES, service) ?? service),
    category: category && (findName(SALON_CATEGORIES, category) ?? category),
    search: params.get('search')?.slice(0, 100) || undefined,
    date: date && date >= today ? date : undefined,
    from,
    to,
    max_price: /^\d{1,7}$/.test(price) ? Number(price) : undefined,
    audience: keyIn(AUDIENCE_LABELS, params.get('audience')),
    near,
    sort,
    order: sort && (order === 'asc' || order === 'desc') ? order : defaultOrderOf(sort ?? 'rating'),
    page: pageIn(params),
  };
}

/** The shortest address parameters that `readFilters` reads back as these filters. */
export function paramsFor(filters: Filters): Record<string, string | number | undefined> {
  const { city, service, category, search, sort, order, page } = filters;
  return {
    ...filters,
    city: city?.toLowerCase(),
    service: service?.toLowerCase(),
    category: category?.toLowerCase(),
    sort: sort === 'rating' && !search ? undefined : sort,
    order: order === defaultOrderOf(sort ?? 'rating') ? undefined : order,
    page: page === 1 ? undefined : page,
  };
}

export function searchFor(filters: Filters): SalonSearchInput {
  return { ...lineSearchFor(filters), page: filters.page, per_page: PER_PAGE };
}

/** The same for every page of a search. */
export function lineSearchFor({ page, search = '', order, ...filters }: Filters): SalonSearchInput {
  return { ...filters, search: tidyLine(search) || undefined, order: filters.sort && order };
}

/** How many of the filter panel's filters are in use. */
export function panelFilterCount({ category, from, to, max_price, audience }: Filters): number {
  return [category, from ?? to, max_price, audience].filter((value) => value !== undefined).length;
}
