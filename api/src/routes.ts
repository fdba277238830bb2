import { adminBillingRoutes, adminRoutes, outboxRoutes } from './features/admin';
import { bookingRoutes, deskRoutes, diaryRoutes, repeatRoutes } from './features/booking';
import { calendarRoutes, feedRoutes } from './features/calendar';
import {
  clientMessageRoutes,
  clientNoteRoutes,
  clientReachRoutes,
  clientRoutes,
} from './features/client-book';
import { closingRoutes } from './features/closing';
import { dayBookRoutes } from './features/day-book';
import { depositRoutes, depositSettingsRoutes, deskDepositRoutes, razorpayRoutes } from './features/deposits';
import { discoveryRoutes, favouriteRoutes, readyByRoutes, sitemapRoutes } from './features/discovery';
import { exportRoutes } from './features/exports';
import { gstReturnRoutes } from './features/gst-returns';
import {
  accountRoutes,
  googleRoutes,
  mailedLinkRoutes,
  ownAccountRoutes,
  phoneRoutes,
  secondFactorRoutes,
  sessionRoutes,
} from './features/identity';
import { importRoutes } from './features/imports';
import { pushRoutes, reminderRoutes, unsubscribeRoutes, whatsAppRoutes } from './features/notifications';
import { packageRoutes } from './features/packages';
import { partyRoutes } from './features/parties';
import { payRoutes } from './features/pay';
import { giftCardRoutes } from './features/prepaid';
import { productRoutes } from './features/products';
import { queueRoutes } from './features/queue';
import { customerReferralRoutes, ownerReferralRoutes } from './features/referrals';
import { releaseRoutes } from './features/releases';
import { dashboardRoutes, reportRoutes, waysFoundRoutes } from './features/reports';
import { customerReviewRoutes, ownerReviewRoutes, reviewRoutes } from './features/reviews';
import { checkoutRoutes, dueRoutes, saleRoutes } from './features/sales';
import {
  addressRoutes,
  billingRoutes,
  deskLoginRoutes,
  imageRoutes,
  memberImageRoutes,
  roomRoutes,
  salonRoutes,
  serviceRoutes,
  teamRoutes,
} from './features/salon';
import { contactRoutes, contentRoutes, siteRoutes } from './features/site';
import { stylistLoginRoutes, stylistRoutes } from './features/stylists';
import { taxRoutes } from './features/tax';
import { availabilityRoutes, visitListRoutes, visitRoutes } from './features/visits';
import { waitlistRoutes } from './features/waitlist';
import type { Route } from './platform/http/handle';

export const ROUTES: readonly Route[] = [
  ...siteRoutes,
  ...contactRoutes,
  ...contentRoutes,
  ...sitemapRoutes,
  ...accountRoutes,
  ...ownAccountRoutes,
  ...mailedLinkRoutes,
  ...googleRoutes,
  ...phoneRoutes,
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
  ...roomRoutes,
  ...repeatRoutes,
  ...queueRoutes,
  ...waitlistRoutes,
  ...partyRoutes,
  ...readyByRoutes,
  ...productRoutes,
  ...clientRoutes,
  ...clientNoteRoutes,
  ...clientMessageRoutes,
  ...clientReachRoutes,
  ...giftCardRoutes,
  ...customerReferralRoutes,
  ...ownerReferralRoutes,
  ...imageRoutes,
  ...importRoutes,
  ...exportRoutes,
  ...gstReturnRoutes,
  ...teamRoutes,
  ...memberImageRoutes,
  ...addressRoutes,
  ...waysFoundRoutes,
  ...deskLoginRoutes,
  ...stylistLoginRoutes,
  ...stylistRoutes,
  ...availabilityRoutes,
  ...visitRoutes,
  ...visitListRoutes,
  ...calendarRoutes,
  ...feedRoutes,
  ...diaryRoutes,
  ...deskRoutes,
  ...checkoutRoutes,
  ...saleRoutes,
  ...dueRoutes,
  ...packageRoutes,
  ...dayBookRoutes,
  ...depositRoutes,
  ...depositSettingsRoutes,
  ...deskDepositRoutes,
  ...razorpayRoutes,
  ...payRoutes,
  ...taxRoutes,
  ...bookingRoutes,
  ...closingRoutes,
  ...unsubscribeRoutes,
  ...reminderRoutes,
  ...pushRoutes,
  ...whatsAppRoutes,
  ...adminRoutes,
  ...releaseRoutes,
  ...outboxRoutes,
];
