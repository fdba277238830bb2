import {
  findSalons,
  getRatingBreakdown,
  getReviewEligibility,
  getSalon,
  listFavourites,
  listFeaturedSalons,
  listMyReviews,
  listRecentReviews,
  listReviews,
  listUnreviewedVisits,
} from '@nikhaar/contract';
import type { QueryClient } from '@tanstack/react-query';
import { refresh } from '../data/api-query';

/** Reloads everything that shows a review or a rating. */
export function refreshReviews(queryClient: QueryClient): Promise<void> {
  return refresh(
    queryClient,
    listReviews,
    listMyReviews,
    listRecentReviews,
    listUnreviewedVisits,
    getReviewEligibility,
    getRatingBreakdown,
    getSalon,
    findSalons,
    listFeaturedSalons,
    listFavourites,
  );
}
