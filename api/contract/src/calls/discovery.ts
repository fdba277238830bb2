import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf, paging, wholeNumber } from '../fields';
import { datedHours, foundSalon, salon } from '../records/salon';
import { service } from '../records/service';
import { choice, searchText } from '../search-fields';
import { AUDIENCES } from '../taxonomy';
import { clockTime, day } from '../time-fields';

export const SALON_SORTS = ['rating', 'name', 'reviews', 'price', 'soonest', 'distance'] as const;
export type SalonSort = (typeof SALON_SORTS)[number];

const point = z.pipe(
  z.string().check(
    z.maxLength(60, 'Near must be at most 60 characters'),
    z.refine((text) => {
      const [, latitude, longitude] = /^\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
      return Math.abs(Number(latitude)) <= 90 && Math.abs(Number(longitude)) <= 180;
    }, 'Near must be a latitude and a longitude, like 19.06,72.83'),
  ),
  z.transform((text: string) => {
    const [latitude, longitude] = text.split(',');
    return { latitude: Number(latitude), longitude: Number(longitude) };
  }),
);

const salonSearch = z.object({
  city: choice('City'),
  category: choice('Category'),
  service: choice('Service'),
  search: searchText,
  date: z.optional(day),
  from: z.optional(clockTime('From')),
  to: z.optional(clockTime('To')),
  max_price: z.optional(wholeNumber('Highest price', { min: 0, max: 10_000_000 })),
  audience: z.optional(oneOf('Audience', AUDIENCES)),
  near: z.optional(point),
  /** Without it, the best match for `search` comes first, and then the best rated. */
  sort: z.optional(oneOf('Sort', SALON_SORTS)),
  order: z.optional(oneOf('Order', ['asc', 'desc'])),
  ...paging,
});
export type SalonSearch = z.output<typeof salonSearch>;
export type SalonSearchInput = z.input<typeof salonSearch>;

export function defaultOrderOf(sort: SalonSort): 'asc' | 'desc' {
  return sort === 'rating' || sort === 'reviews' ? 'desc' : 'asc';
}

export const findSalons = defineCall({
  method: 'GET',
  path: '/api/salons',
  summary: 'Search the listed salons',
  access: 'public',
  reads: ['salons', 'reviews', 'visits'],
  query: salonSearch,
  output: foundSalon,
  paged: true,
});

export const getSalon = defineCall({
  method: 'GET',
  path: '/api/salons/:id',
  summary: 'One salon. An unlisted one is shown only to its own logins and to admins',
  access: 'public',
  reads: ['salons', 'reviews'],
  params: byId,
  output: salon,
});

export const listServices = defineCall({
  method: 'GET',
  path: '/api/salons/:id/services',
  summary: "A salon's menu",
  access: 'public',
  reads: ['salons', 'menu', 'team'],
  params: byId,
  /** A salon's own logins get the menu as they keep it, unless they ask to see it as customers do. */
  query: z.object({ as: z.optional(oneOf('As', ['customer'])) }),
  output: z.array(service),
});

export const listExceptions = defineCall({
  method: 'GET',
  path: '/api/salons/:id/exceptions',
  summary: 'Dates from today on which the salon is closed or keeps other hours',
  access: 'public',
  reads: ['salons'],
  params: byId,
  output: z.array(datedHours),
});
