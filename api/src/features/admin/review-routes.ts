import { listAdminReviews, setReviewVisibility } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { pageOf } from '../../platform/db/page';
import { handle, type Route } from '../../platform/http/handle';
import { tellOfModeration } from '../notifications';
import type { ReviewRow } from '../reviews';
import { allReviews, changeReview, presentManagedReview, recountReviews } from '../reviews';
import { recordAction } from './actions';

export function reportedReviews(db: Knex): QueryBuilder<ReviewRow> {
  return allReviews(db).whereNotNull('reported_at').whereNull('hidden_at');
}

export const adminReviewRoutes: Route[] = [
  handle(listAdminReviews, ({ db, query }) => {
    const reviews =
      query.view === 'reported'
        ? reportedReviews(db).orderBy('reported_at')
        : allReviews(db).whereNotNull('hidden_at').orderBy('hidden_at', 'desc');
    return pageOf(reviews.orderBy('id'), query, presentManagedReview);
  }),

  handle(setReviewVisibility, (scope) =>
    changeReview(scope.db, scope.params.id, async (trx, review) => {
      const { hidden_at, reported_at } = review;
      if (scope.body.hidden && !hidden_at) {
        await review.$query(trx).patch({ hidden_at: scope.now });
        await recordAction(trx, scope, 'hide', 'review');
        await tellOfModeration(trx, review, 'hide', scope.now);
      } else if (!scope.body.hidden && (hidden_at || reported_at)) {
        await review.$query(trx).patch({ hidden_at: null, reported_at: null, report_reason: null });
        const action = hidden_at ? 'show' : 'dismiss_report';
        await recordAction(trx, scope, action, 'review');
        await tellOfModeration(trx, review, action, scope.now);
      }
      await recountReviews(trx, review.salon_id);
    }),
  ),
];
