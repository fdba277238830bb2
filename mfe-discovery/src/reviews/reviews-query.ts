import { listReviews } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';

export const REVIEWS_PER_PAGE = 10;

export function reviewsQuery(salonId: number, page: number): ReturnType<typeof apiQuery<typeof listReviews>> {
  return apiQuery(listReviews, { params: { id: salonId }, query: { page, per_page: REVIEWS_PER_PAGE } });
}
