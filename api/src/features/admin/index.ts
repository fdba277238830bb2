// The operator's pages, and the record of what admins did.

export { adminBillingRoutes } from './billing-routes';
export { outboxRoutes } from './outbox-routes';
export { adminData } from './personal-data';
export { adminRoutes } from './routes';
