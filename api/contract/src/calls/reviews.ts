import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, paging } from '../fields';
import { review } from '../records/review';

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
