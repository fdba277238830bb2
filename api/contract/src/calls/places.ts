import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line } from '../fields';

const place = z.object({
  city: z.string(),
  /** The service categories that the city's listed salons offer, in menu order. */
  services: z.array(z.object({ name: z.string(), lowest_price: z.int() })),
});
export type Place = z.output<typeof place>;

export const getPlace = defineCall({
  method: 'GET',
  path: '/api/cities/:city',
  summary: 'A city that has a listed salon, by its slug or a former name, with the services on offer there',
  access: 'public',
  reads: ['salons', 'reviews'],
  params: z.object({ city: line('City', { min: 1, max: 255 }) }),
  output: place,
});

export const getSitemap = defineCall({
  method: 'GET',
  path: '/api/sitemap',
  summary: 'Every city and listed salon that has a page',
  access: 'public',
  reads: ['salons'],
  output: z.object({ places: z.array(place), salon_ids: z.array(z.int()) }),
});
