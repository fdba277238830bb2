import { getAdminSummary, listAdminActions } from '@nikhaar/contract';
import { SalonRow } from '../../db/models/salon';
import { UserRow } from '../../db/models/user';
import { handle, type Route } from '../../http/handle';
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
