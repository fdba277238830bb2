import * as z from 'zod/mini';
import { defineCall } from '../call';
import { findSalons } from './discovery';

const suggestion = z.object({
  kind: z.enum(['service', 'city', 'area', 'salon']),
  name: z.string(),
  /** Where an area or a salon is. */
  city: z.optional(z.string()),
  salon_id: z.optional(z.int()),
});
export type Suggestion = z.output<typeof suggestion>;

export const listSuggestions = defineCall({
  method: 'GET',
  path: '/api/salons/suggestions',
  summary: 'Services, places and salons for search text that is being typed',
  access: 'public',
  query: z.pick(findSalons.query, { search: true, city: true }),
  output: z.array(suggestion),
});

/** The filters that a search can let go of, the least missed first. `time` is `from` and `to`. */
export const LOOSENED_FILTERS = [
  'time',
  'max_price',
  'audience',
  'category',
  'search',
  'city',
  'service',
] as const;

const alternative = z.object({
  filter: z.enum(['date', ...LOOSENED_FILTERS]),
  /** The day to search instead. Without it, the filter is dropped. */
  date: z.optional(z.string()),
  /** How many salons the search then finds. */
  total: z.int(),
});
export type Alternative = z.output<typeof alternative>;

export const listAlternatives = defineCall({
  method: 'GET',
  path: '/api/salons/alternatives',
  summary: 'For a search that found nothing, the nearest day and the single filters to drop that find some',
  access: 'public',
  query: findSalons.query,
  output: z.array(alternative),
});
