// Reviews, replies and reports.

export { customerReviewRoutes } from './customer-routes';
export { reviewWritten } from './events';
export { allReviews, changeReview, presentManagedReview, refuseUndoIfReviewed } from './managed-reviews';
export { ownerReviewRoutes } from './owner-routes';
export { reviewsData } from './personal-data';
export { ReviewRow } from './review-row';
export { reviewRoutes } from './routes';
export { recountReviews } from './visible-reviews';
