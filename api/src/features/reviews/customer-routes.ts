import {
  createReview,
  deleteReview,
  getReviewEligibility,
  isoOf,
  listMyReviews,
  listUnreviewedVisits,
  updateReview,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { conflict, notAllowed, notFound } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import type { UserRow } from '../identity';
import { listedSalon } from '../salon';
import { VisitRow } from '../visits';
import { reviewWritten } from './events';
import { allReviews, changeReview, presentManagedReview } from './managed-reviews';
import { ReviewRow } from './review-row';
import { presentReview, recountReviews } from './visible-reviews';

/** Latest first. With `visitId`, that visit or none. */
function unreviewedVisits(db: Knex, user: UserRow, visitId?: number): QueryBuilder<VisitRow> {
  return VisitRow.query(db)
    .where({ customer_id: user.id, status: 'completed', ...(visitId && { id: visitId }) })
    .whereNotIn('id', db('reviews').select('appointment_id').where('customer_id', user.id))
    .orderBy('starts_at', 'desc')
    .orderBy('id', 'desc');
}

async function addReview(
  trx: Knex,
  { user, params, body, now, emit }: HandlerInput<typeof createReview>,
): Promise<ReviewRow> {
  const { id: salon_id } = await listedSalon(trx, params.id);
  const visit = await unreviewedVisits(trx, user, body.appointment_id).limit(1).findOne({ salon_id });
  if (!visit) throw notAllowed('You can write one review for each visit that you have completed here');

  const review = await ReviewRow.query(trx)
    .insertAndFetch({
      ...body,
      salon_id,
      customer_id: user.id,
      appointment_id: visit.id,
      created_at: now,
    })
    .withGraphFetched('[customer, salon]');
  await recountReviews(trx, salon_id);
  await emit(trx, reviewWritten, review);
  return review;
}

export const customerReviewRoutes: Route[] = [
  handle(listMyReviews, ({ db, user, query }) => {
    const reviews = allReviews(db).where('customer_id', user.id);
    return pageOf(reviews.orderBy('created_at', 'desc').orderBy('id', 'desc'), query, presentManagedReview);
  }),

  handle(listUnreviewedVisits, ({ db, user, query }) => {
    const visits = unreviewedVisits(db, user, query.appointment_id)
      .whereIn('salon_id', db('salons').select('id').where('listing_status', 'approved'))
      .withGraphFetched('[items, salon]');
    return pageOf(visits, query, (visit) => ({ ...visit, date: isoOf(visit.starts_at) }));
  }),

  handle(getReviewEligibility, async ({ db, user, params }) => {
    const salon = await listedSalon(db, params.id);
    return { can_review: (await unreviewedVisits(db, user).where('salon_id', salon.id).resultSize()) > 0 };
  }),

  handle(createReview, (scope) =>
    transact(scope.db, { salonId: scope.params.id }, async (trx) => {
      const find = (id: number) => ReviewRow.query(trx).findById(id).withGraphFetched('[customer, salon]');
      return presentReview(await once(trx, scope.requestKey, () => addReview(trx, scope), find));
    }),
  ),

  handle(updateReview, ({ db, user, params, body, now }) =>
    changeReview(db, params.id, async (trx, review) => {
      if (review.customer_id !== user.id) throw notFound('Review');
      const { rating = review.rating, comment = review.comment } = body;
      if (rating === review.rating && comment === review.comment) return;
      await review.$query(trx).patch({ rating, comment, edited_at: now });
      await recountReviews(trx, review.salon_id);
    }),
  ),

  handle(deleteReview, async ({ db, user, params }) => {
    await changeReview(db, params.id, async (trx, review) => {
      if (review.customer_id !== user.id) throw notFound('Review');
      // Deleting frees the visit for a new review, which would be a way round the admin's decision.
      if (review.hidden_at) throw conflict('review_hidden', 'A hidden review can be edited, but not deleted');
      await review.$query(trx).delete();
      await recountReviews(trx, review.salon_id);
    });
  }),
];
