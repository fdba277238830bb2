import {
  createReview,
  getReviewEligibility,
  listMyReviews,
  listRecentReviews,
  listReviews,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { ReviewRow } from '../../db/models/review';
import type { UserRow } from '../../db/models/user';
import { VisitRow } from '../../db/models/visit';
import { pageOf } from '../../db/page';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { notAllowed } from '../../http/refusals';
import { listedSalon, visibleSalon } from '../salons/access';
import { presentReview, recountReviews, visibleReviews } from './visible-reviews';

const RECENT_COUNT = 3;

async function unreviewedVisit(db: Knex, salonId: number, user: UserRow): Promise<VisitRow | undefined> {
  await listedSalon(db, salonId);
  return VisitRow.query(db)
    .where({ salon_id: salonId, customer_id: user.id, status: 'completed' })
    .whereNotIn('id', db('reviews').select('appointment_id').where('customer_id', user.id))
    .orderBy('starts_at', 'desc')
    .limit(1)
    .first();
}

export const reviewRoutes: Route[] = [
  handle(listReviews, async (scope) => {
    const salon = await visibleSalon(scope, scope.params.id);
    return pageOf(visibleReviews(scope.db).where('salon_id', salon.id), scope.query, presentReview);
  }),

  handle(listRecentReviews, async ({ db }) => {
    const listed = db('salons').select('id').where('listing_status', 'approved');
    const reviews = await visibleReviews(db)
      .whereNotNull('comment')
      .whereIn('salon_id', listed)
      .limit(RECENT_COUNT);
    return reviews.map(presentReview);
  }),

  handle(listMyReviews, ({ db, user, query }) =>
    pageOf(visibleReviews(db).where('customer_id', user.id), query, presentReview),
  ),

  handle(getReviewEligibility, async ({ db, user, params }) => ({
    can_review: (await unreviewedVisit(db, params.id, user)) !== undefined,
  })),

  handle(createReview, ({ db, user, params, body, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const visit = await unreviewedVisit(trx, params.id, user);
      if (!visit) throw notAllowed('You can write one review for each visit that you have completed here');

      const review = await ReviewRow.query(trx)
        .insertAndFetch({
          ...body,
          salon_id: params.id,
          customer_id: user.id,
          appointment_id: visit.id,
          created_at: now,
        })
        .withGraphFetched('[customer, salon]');
      await recountReviews(trx, params.id);
      return presentReview(review);
    }),
  ),
];
