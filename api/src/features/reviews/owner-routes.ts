import {
  deleteReviewReply,
  listOwnerReviews,
  type ManagedReview,
  reportReview,
  setReviewReply,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { pageOf } from '../../platform/db/page';
import { handle, type Route } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import type { UserRow } from '../identity';
import { ownedSalons, roleAt } from '../salon';
import { allReviews, changeReview, presentManagedReview } from './managed-reviews';
import type { ReviewRow } from './review-row';

function patchAsOwner(
  { db, user, params }: { db: Knex; user: UserRow; params: { id: number } },
  changes: Partial<Pick<ReviewRow, 'reply' | 'replied_at' | 'report_reason' | 'reported_at'>>,
): Promise<ManagedReview> {
  return changeReview(db, params.id, async (trx, review) => {
    if ((await roleAt(trx, review.salon_id, user)) !== 'owner') throw notFound('Review');
    if (review.hidden_at) throw conflict('review_hidden', 'An admin has hidden this review');
    await review.$query(trx).patch(changes);
  });
}

export const ownerReviewRoutes: Route[] = [
  handle(listOwnerReviews, async ({ db, user, query }) => {
    const salonIds = (await ownedSalons(db, user, query.salon_id)).map((salon) => salon.id);
    const reviews = allReviews(db)
      .whereIn('salon_id', salonIds)
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc');
    if (query.view === 'unanswered') reviews.where({ reply: null, hidden_at: null });
    if (query.view === 'reported') reviews.whereNotNull('reported_at');
    return pageOf(reviews, query, presentManagedReview);
  }),

  handle(setReviewReply, (scope) => patchAsOwner(scope, { reply: scope.body.reply, replied_at: scope.now })),

  handle(deleteReviewReply, async (scope) => {
    await patchAsOwner(scope, { reply: null, replied_at: null });
  }),

  handle(reportReview, (scope) =>
    patchAsOwner(scope, { report_reason: scope.body.reason, reported_at: scope.now }),
  ),
];
