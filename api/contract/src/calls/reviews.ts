import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, paging } from '../fields';
import { review } from '../records/review';

const reviewWithSalon = z.extend(review, { salon: z.object({ id: z.int(), name: z.string() }) });
export type ReviewWithSalon = z.output<typeof reviewWithSalon>;

export const listReviews = defineCall({
  method: 'GET',
  path: '/api/salons/:id/reviews',
  summary: "A salon's reviews, newest first",
  access: 'public',
  reads: ['reviews'],
  params: byId,
  query: z.object(paging),
  output: review,
  paged: true,
});

export const listRecentReviews = defineCall({
  method: 'GET',
  path: '/api/reviews/recent',
  summary: 'The three newest written reviews of listed salons',
  access: 'public',
  reads: ['reviews'],
  output: z.array(reviewWithSalon),
});

export const getRatingBreakdown = defineCall({
  method: 'GET',
  path: '/api/salons/:id/reviews/breakdown',
  summary: "How many of a salon's reviews give each rating, from 5 down to 1",
  access: 'public',
  reads: ['reviews'],
  params: byId,
  output: z.array(z.object({ rating: z.int(), count: z.int() })),
});

export const getReviewEligibility = defineCall({
  method: 'GET',
  path: '/api/salons/:id/reviews/eligibility',
  summary: 'Whether the customer has a completed visit here that is still to be reviewed',
  access: ['customer'],
  reads: ['reviews', 'visits'],
  params: byId,
  output: z.object({ can_review: z.boolean() }),
});
