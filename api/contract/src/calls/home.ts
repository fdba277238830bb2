// What the home page asks for. A bundle takes a file's calls together, and that page's weight has a limit.
import * as z from 'zod/mini';
import { defineCall } from '../call';
import { review } from '../records/review';
import { salon } from '../records/salon';
import { choice, searchText } from '../search-fields';

export const listCities = defineCall({
  method: 'GET',
  path: '/api/cities',
  summary: 'Cities that have a listed salon',
  access: 'public',
  reads: ['salons'],
  output: z.array(z.string()),
});

export const listServiceCategories = defineCall({
  method: 'GET',
  path: '/api/service-categories',
  summary: 'The service categories',
  access: 'public',
  reads: ['salons'],
  output: z.array(z.string()),
});

const featuredSalon = z.extend(salon, { promoted: z.boolean() });
export type FeaturedSalon = z.output<typeof featuredSalon>;

export const listFeaturedSalons = defineCall({
  method: 'GET',
  path: '/api/featured-salons',
  summary: 'Six salons for the home page: promoted ones, then the best rated',
  access: 'public',
  reads: ['salons', 'reviews'],
  output: z.array(featuredSalon),
});

const suggestion = z.object({
  kind: z.enum(['service', 'city', 'area', 'salon']),
  name: z.string(),
  /** Where an area or a salon is. */
  city: z.optional(z.string()),
  salon_id: z.optional(z.int()),
  /** The rest of the line, to keep beside a service or a place. */
  search: z.optional(z.string()),
});
export type Suggestion = z.output<typeof suggestion>;

export const listSuggestions = defineCall({
  method: 'GET',
  path: '/api/salons/suggestions',
  summary: 'Services, places and salons for search text that is being typed',
  access: 'public',
  reads: ['salons'],
  query: z.object({ search: searchText, city: choice('City') }),
  output: z.array(suggestion),
});

const reviewWithSalon = z.extend(review, { salon: z.object({ id: z.int(), name: z.string() }) });
export type ReviewWithSalon = z.output<typeof reviewWithSalon>;

export const listRecentReviews = defineCall({
  method: 'GET',
  path: '/api/reviews/recent',
  summary: 'The three newest written reviews of listed salons',
  access: 'public',
  reads: ['reviews'],
  output: z.array(reviewWithSalon),
});
