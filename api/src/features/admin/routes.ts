import { getAdminSummary, listAdminActions } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { UserRow } from '../identity';
import { SalonRow } from '../salon';
import { pageOfActions } from './actions';
import { adminReviewRoutes, reportedReviews } from './review-routes';
import { adminSalonRoutes } from './salon-routes';
import { adminUserRoutes } from './user-routes';

export const adminRoutes: Route[] = [
  ...adminSalonRoutes,
  ...adminUserRoutes,
  ...adminReviewRoutes,

  handle(getAdminSummary, async ({ db }) => ({
    pending_salons: await SalonRow.query(db).where('listing_status', 'pending').resultSize(),
    reported_reviews: await reportedReviews(db).resultSize(),
    listed_salons: await SalonRow.query(db).where('listing_status', 'approved').resultSize(),
    users: await UserRow.query(db).whereNull('closed_at').resultSize(),
  })),

  handle(listAdminActions, ({ db, query }) => pageOfActions(db, query)),
];
