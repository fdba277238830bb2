import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, paging, paragraphs, wholeNumber } from '../fields';
import { review } from '../records/review';

const reviewWithSalon = z.extend(review, { salon: z.object({ id: z.int(), name: z.string() }) });
export type ReviewWithSalon = z.output<typeof reviewWithSalon>;

export const listReviews = defineCall({
  method: 'GET',
  path: '/api/salons/:id/reviews',
  summary: "A salon's reviews, newest first",
  access: 'public',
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
  output: z.array(reviewWithSalon),
});

export const listMyReviews = defineCall({
  method: 'GET',
  path: '/api/reviews/customer',
  summary: "The customer's own reviews, newest first",
  access: ['customer'],
  query: z.object(paging),
  output: reviewWithSalon,
  paged: true,
});

export const getReviewEligibility = defineCall({
  method: 'GET',
  path: '/api/salons/:id/reviews/eligibility',
  summary: 'Whether the customer has a completed visit here that is still to be reviewed',
  access: ['customer'],
  params: byId,
  output: z.object({ can_review: z.boolean() }),
});

export const createReview = defineCall({
  method: 'POST',
  path: '/api/salons/:id/reviews',
  summary: 'Review the latest completed visit that has no review yet',
  access: ['customer'],
  params: byId,
  body: z.object({
    rating: wholeNumber('Rating', { min: 1, max: 5, tooSmall: 'Please choose a rating from 1 to 5' }),
    comment: clearable(
      paragraphs('Review', { min: 10, max: 500, tooShort: 'Review must be at least 10 characters' }),
    ),
  }),
  output: review,
  creates: true,
});
