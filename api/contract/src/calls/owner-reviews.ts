import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, id, oneOf, paging, paragraphs } from '../fields';
import { managedReview } from '../records/managed-review';

export const OWNER_REVIEW_VIEWS = ['all', 'unanswered', 'reported'] as const;
export type OwnerReviewView = (typeof OWNER_REVIEW_VIEWS)[number];

export const listOwnerReviews = defineCall({
  method: 'GET',
  path: '/api/reviews/salon-owner',
  summary: 'Reviews of the salons that the user owns, newest first',
  access: ['salon_owner'],
  reads: ['reviews'],
  query: z.object({
    salon_id: z.optional(id('Salon')),
    view: z._default(oneOf('View', OWNER_REVIEW_VIEWS), 'all'),
    ...paging,
  }),
  output: managedReview,
  paged: true,
});

export const setReviewReply = defineCall({
  method: 'PUT',
  path: '/api/reviews/:id/reply',
  summary: 'Reply to a review in public, or change the reply',
  access: ['salon_owner'],
  changes: ['reviews'],
  params: byId,
  body: z.object({ reply: paragraphs('Reply', { min: 1, max: 1000 }) }),
  output: managedReview,
});

export const deleteReviewReply = defineCall({
  method: 'DELETE',
  path: '/api/reviews/:id/reply',
  summary: 'Remove the reply to a review',
  access: ['salon_owner'],
  changes: ['reviews'],
  params: byId,
});

export const reportReview = defineCall({
  method: 'PUT',
  path: '/api/reviews/:id/report',
  summary: 'Ask an admin to look at a review, which stays visible meanwhile',
  access: ['salon_owner'],
  changes: ['reviews'],
  params: byId,
  body: z.object({ reason: paragraphs('Reason', { min: 1, max: 500 }) }),
  output: managedReview,
});
