import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, paging, paragraphs, retryable, wholeNumber } from '../fields';
import { review } from '../records/review';

const salon = z.object({ id: z.int(), name: z.string() });

const ownReview = z.extend(review, { salon, appointment_id: z.int(), hidden: z.boolean() });
export type OwnReview = z.output<typeof ownReview>;

const unreviewedVisit = z.object({
  id: z.int(),
  date: z.string(),
  items: z.array(z.object({ name: z.string() })),
  salon,
});
export type UnreviewedVisit = z.output<typeof unreviewedVisit>;

const rating = wholeNumber('Rating', { min: 1, max: 5, tooSmall: 'Please choose a rating from 1 to 5' });
const comment = clearable(
  paragraphs('Review', { min: 10, max: 500, tooShort: 'Review must be at least 10 characters' }),
);

export const listMyReviews = defineCall({
  method: 'GET',
  path: '/api/reviews/customer',
  summary: "The customer's own reviews, hidden ones too, newest first",
  access: ['customer'],
  reads: ['reviews'],
  query: z.object(paging),
  output: ownReview,
  paged: true,
});

export const listUnreviewedVisits = defineCall({
  method: 'GET',
  path: '/api/reviews/customer/awaiting',
  summary: "The customer's completed visits that can still be reviewed, latest first",
  access: ['customer'],
  reads: ['reviews', 'visits'],
  query: z.object({ ...paging, appointment_id: z.optional(id('Appointment')) }),
  output: unreviewedVisit,
  paged: true,
});

export const createReview = defineCall({
  method: 'POST',
  path: '/api/salons/:id/reviews',
  summary: 'Review a completed visit: the one named, or else the latest that has no review yet',
  access: ['customer'],
  changes: ['reviews'],
  params: byId,
  headers: retryable,
  body: z.object({ rating, comment, appointment_id: z.optional(id('Appointment')) }),
  output: review,
  creates: true,
});

export const updateReview = defineCall({
  method: 'PUT',
  path: '/api/reviews/:id',
  summary: "Edit one's own review",
  access: ['customer'],
  changes: ['reviews'],
  params: byId,
  body: z.object({ rating: z.optional(rating), comment }),
  output: ownReview,
});

export const deleteReview = defineCall({
  method: 'DELETE',
  path: '/api/reviews/:id',
  summary: "Delete one's own review, with the salon's reply",
  access: ['customer'],
  changes: ['reviews'],
  params: byId,
});
