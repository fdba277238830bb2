import { getRatingBreakdown, listRecentReviews, listReviews } from '@nikhaar/contract';
import { pageOf } from '../../platform/db/page';
import { handle, type Route } from '../../platform/http/handle';
import { visibleSalon } from '../salon';
import { presentReview, visibleReviews } from './visible-reviews';

const RECENT_COUNT = 3;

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

  handle(getRatingBreakdown, async (scope) => {
    const salon = await visibleSalon(scope, scope.params.id);
    const groups = await scope
      .db('reviews')
      .where({ salon_id: salon.id, hidden_at: null })
      .groupBy('rating')
      .select('rating')
      .count<{ rating: number; count: number }[]>({ count: '*' });
    const counts = new Map(groups.map(({ rating, count }) => [rating, Number(count)]));
    return [5, 4, 3, 2, 1].map((rating) => ({ rating, count: counts.get(rating) ?? 0 }));
  }),
];
