import { mailedLinkRoutes } from './features/accounts/links/routes';
import { ownAccountRoutes } from './features/accounts/own-routes';
import { accountRoutes } from './features/accounts/routes';
import { adminRoutes } from './features/admin/routes';
import { adminBillingRoutes } from './features/billing/admin-routes';
import { billingRoutes } from './features/billing/routes';
import { feedRoutes } from './features/calendar/feed-routes';
import { calendarRoutes } from './features/calendar/routes';
import { checkoutRoutes } from './features/checkout/routes';
import { clientRoutes } from './features/clients/routes';
import { contactRoutes } from './features/contact/routes';
import { contentRoutes } from './features/content/routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { deskLoginRoutes } from './features/desk-logins/routes';
import { deskRoutes } from './features/diary/desk-routes';
import { diaryRoutes } from './features/diary/routes';
import { discoveryRoutes } from './features/discovery/routes';
import { exportRoutes } from './features/exports/routes';
import { favouriteRoutes } from './features/favourites/routes';
import { giftCardRoutes } from './features/gift-cards/routes';
import { googleRoutes } from './features/google/routes';
import { imageRoutes } from './features/images/routes';
import { importRoutes } from './features/imports/routes';
import { outboxRoutes } from './features/messages/outbox/routes';
import { customerReferralRoutes } from './features/referrals/customer-routes';
import { ownerReferralRoutes } from './features/referrals/owner-routes';
import { releaseRoutes } from './features/releases/routes';
import { reportRoutes } from './features/reports/routes';
import { customerReviewRoutes } from './features/reviews/customer-routes';
import { ownerReviewRoutes } from './features/reviews/owner-routes';
import { reviewRoutes } from './features/reviews/routes';
import { salonRoutes } from './features/salons/routes';
import { availabilityRoutes } from './features/scheduling/routes';
import { secondFactorRoutes } from './features/second-factor/routes';
import { serviceRoutes } from './features/services/routes';
import { sessionRoutes } from './features/sessions/routes';
import { siteRoutes } from './features/site/routes';
import { sitemapRoutes } from './features/sitemap/routes';
import { teamRoutes } from './features/team/routes';
import { visitListRoutes } from './features/visits/list-routes';
import { visitRoutes } from './features/visits/routes';
import type { Route } from './http/handle';

export const ROUTES: readonly Route[] = [
  ...siteRoutes,
  ...contactRoutes,
  ...contentRoutes,
  ...sitemapRoutes,
  ...accountRoutes,
  ...ownAccountRoutes,
  ...mailedLinkRoutes,
  ...googleRoutes,
  ...secondFactorRoutes,
  ...sessionRoutes,
  ...discoveryRoutes,
  ...favouriteRoutes,
  ...reviewRoutes,
  ...customerReviewRoutes,
  ...ownerReviewRoutes,
  ...reportRoutes,
  ...billingRoutes,
  ...adminBillingRoutes,
  ...salonRoutes,
  ...dashboardRoutes,
  ...serviceRoutes,
  ...clientRoutes,
  ...giftCardRoutes,
  ...customerReferralRoutes,
  ...ownerReferralRoutes,
  ...imageRoutes,
  ...importRoutes,
  ...exportRoutes,
  ...teamRoutes,
  ...deskLoginRoutes,
  ...availabilityRoutes,
  ...visitRoutes,
  ...visitListRoutes,
  ...calendarRoutes,
  ...feedRoutes,
  ...diaryRoutes,
  ...deskRoutes,
  ...checkoutRoutes,
  ...adminRoutes,
  ...releaseRoutes,
  ...outboxRoutes,
];
