import * as z from 'zod/mini';
import { defineCall } from '../call';
import { findSalons } from './discovery';

const linePart = z.object({
  kind: z.enum([
    'salon',
    'service',
    'audience',
    'stylist',
    'city',
    'area',
    'place_kind',
    'max_price',
    'cheapest',
    'date',
    'time',
    'open_now',
    'word',
  ]),
  /** As it was typed. */
  text: z.string(),
  /** The line without this part. */
  without: z.string(),
  /** Of the salon, service, audience, place or kind of place. */
  name: z.optional(z.string()),
  max_price: z.optional(z.int()),
  date: z.optional(z.string()),
  from: z.optional(z.string()),
  to: z.optional(z.string()),
});
export type LinePart = z.output<typeof linePart>;

const reading = z.object({
  parts: z.array(linePart),
  /** What was typed, where a filter that was set by hand says otherwise. */
  overruled: z.array(z.string()),
  /** What was typed and matches nothing. */
  left_out: z.array(z.string()),
  near_me: z.boolean(),
});
export type Reading = z.output<typeof reading>;

export const readSearch = defineCall({
  method: 'GET',
  path: '/api/salons/reading',
  summary: "How a search's typed line is read: the parts that count, and the words that do not",
  access: 'public',
  reads: ['salons'],
  query: findSalons.query,
  output: reading,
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
  /** The line to search instead, where the filter was typed in it. */
  search: z.optional(z.string()),
  /** How many salons the search then finds. */
  total: z.int(),
});
export type Alternative = z.output<typeof alternative>;

export const listAlternatives = defineCall({
  method: 'GET',
  path: '/api/salons/alternatives',
  summary: 'For a search that found nothing, the nearest day and the single filters to drop that find some',
  access: 'public',
  reads: ['salons', 'reviews', 'visits'],
  query: findSalons.query,
  output: z.array(alternative),
});
