import type { RemoteRoute } from '@nikhaar/shared-ui/data';

export const routes: RemoteRoute[] = [
  {
    id: 'owner-visits',
    path: '/dashboard/appointments',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "owner-visits" */ './diary/visits-page'),
  },
  {
    id: 'owner-pending',
    path: '/dashboard/appointments/pending',
    lazy: () => import(/* webpackChunkName: "owner-pending" */ './visits/pending-page'),
  },
  {
    id: 'owner-visit',
    path: '/dashboard/appointments/:id',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "owner-visit" */ './visits/visit-page'),
  },
  {
    id: 'owner-till',
    path: '/dashboard/sale',
    lazy: () => import(/* webpackChunkName: "owner-till" */ './till/till-page'),
  },
  {
    id: 'owner-sales',
    path: '/dashboard/sales',
    lazy: () => import(/* webpackChunkName: "owner-sales" */ './sales/sales-page'),
  },
  {
    id: 'owner-sale',
    path: '/dashboard/sales/:id',
    lazy: () => import(/* webpackChunkName: "owner-sale" */ './sales/sale-page'),
  },
  {
    id: 'owner-diary',
    path: '/dashboard/calendar',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "owner-diary" */ './diary/diary-page'),
  },
  {
    id: 'owner-end-of-day',
    path: '/dashboard/calendar/end-of-day',
    lazy: () => import(/* webpackChunkName: "owner-end-of-day" */ './day-close/end-of-day-page'),
  },
  {
    id: 'owner-reminders',
    path: '/dashboard/reminders',
    lazy: () => import(/* webpackChunkName: "owner-reminders" */ './reminders/reminders-page'),
  },
  {
    id: 'owner-waitlist',
    path: '/dashboard/waitlist',
    lazy: () => import(/* webpackChunkName: "owner-waitlist" */ './waitlist/waitlist-page'),
  },
  {
    id: 'owner-party',
    path: '/dashboard/parties/:id',
    lazy: () => import(/* webpackChunkName: "owner-party" */ './parties/party-page'),
  },
  {
    id: 'owner-day-close',
    path: '/dashboard/day-close',
    lazy: () => import(/* webpackChunkName: "owner-day-close" */ './day-close/day-close-page'),
  },
  {
    id: 'owner-month',
    path: '/dashboard/month',
    lazy: () => import(/* webpackChunkName: "owner-month" */ './month/month-page'),
  },
  {
    id: 'overview',
    path: '/dashboard',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "overview" */ './overview/overview-page'),
  },
  {
    id: 'reports',
    path: '/dashboard/reports',
    lazy: () => import(/* webpackChunkName: "reports" */ './reports/reports-page'),
  },
  {
    id: 'owner-reviews',
    path: '/dashboard/reviews',
    lazy: () => import(/* webpackChunkName: "owner-reviews" */ './reviews/reviews-page'),
  },
  {
    id: 'billing',
    path: '/dashboard/billing',
    lazy: () => import(/* webpackChunkName: "billing" */ './billing/billing-page'),
  },
  {
    id: 'owner-clients',
    path: '/dashboard/clients',
    lazy: () => import(/* webpackChunkName: "owner-clients" */ './clients/clients-page'),
  },
  {
    id: 'owner-client',
    path: '/dashboard/clients/:id',
    lazy: () => import(/* webpackChunkName: "owner-client" */ './clients/client-page'),
  },
  {
    id: 'packages',
    path: '/dashboard/packages',
    lazy: () => import(/* webpackChunkName: "packages" */ './packages/packages-page'),
  },
  {
    id: 'owner-gift-cards',
    path: '/dashboard/gift-cards',
    lazy: () => import(/* webpackChunkName: "owner-gift-cards" */ './gift-cards/gift-cards-page'),
  },
  {
    id: 'owner-gift-card',
    path: '/dashboard/gift-cards/:id',
    lazy: () => import(/* webpackChunkName: "owner-gift-card" */ './gift-cards/gift-card-page'),
  },
  {
    id: 'owner-referrals',
    path: '/dashboard/referrals',
    lazy: () => import(/* webpackChunkName: "owner-referrals" */ './referrals/referrals-page'),
  },
  {
    id: 'owner-products',
    path: '/dashboard/products',
    lazy: () => import(/* webpackChunkName: "owner-products" */ './products/products-page'),
  },
  {
    id: 'owner-deposits',
    path: '/dashboard/deposits',
    lazy: () => import(/* webpackChunkName: "owner-deposits" */ './deposits/deposits-page'),
  },
  {
    id: 'owner-deposit-settings',
    path: '/dashboard/deposits/settings',
    lazy: () => import(/* webpackChunkName: "owner-deposit-settings" */ './deposits/settings/settings-page'),
  },
  {
    id: 'owner-gst',
    path: '/dashboard/gst',
    lazy: () => import(/* webpackChunkName: "owner-gst" */ './gst/gst-page'),
  },
  {
    id: 'owner-import',
    path: '/dashboard/import',
    lazy: () => import(/* webpackChunkName: "owner-import" */ './import/import-page'),
  },
  {
    id: 'settings',
    path: '/dashboard/settings',
    lazy: () => import(/* webpackChunkName: "settings" */ './settings/settings-page'),
  },
  {
    id: 'owner-salons',
    path: '/dashboard/salons',
    lazy: () => import(/* webpackChunkName: "owner-salons" */ './salons/salons-page'),
  },
  {
    id: 'owner-new-salon',
    path: '/dashboard/salons/new',
    lazy: () => import(/* webpackChunkName: "owner-new-salon" */ './salons/new-salon-page'),
  },
  {
    id: 'owner-salon',
    path: '/dashboard/salons/:id',
    lazy: () => import(/* webpackChunkName: "owner-salon" */ './salons/salon-page'),
  },
  {
    id: 'owner-services',
    path: '/dashboard/services',
    lazy: () => import(/* webpackChunkName: "owner-services" */ './services/services-page'),
  },
  {
    id: 'owner-new-service',
    path: '/dashboard/services/new',
    lazy: () => import(/* webpackChunkName: "owner-new-service" */ './services/services-page'),
  },
  {
    id: 'owner-pay',
    path: '/dashboard/pay',
    lazy: () => import(/* webpackChunkName: "owner-pay" */ './pay/team-pay-page'),
  },
  {
    id: 'owner-pay-statement',
    path: '/dashboard/pay/:id',
    lazy: () => import(/* webpackChunkName: "owner-pay-statement" */ './pay/statement-page'),
  },
  {
    id: 'owner-being-found',
    path: '/dashboard/get-found',
    lazy: () => import(/* webpackChunkName: "owner-being-found" */ './being-found/being-found-page'),
  },
  {
    id: 'owner-team',
    path: '/dashboard/team',
    lazy: () => import(/* webpackChunkName: "owner-team" */ './team/team-page'),
  },
  {
    id: 'owner-join',
    path: '/dashboard/join/:token',
    lazy: () => import(/* webpackChunkName: "owner-join" */ './team/join-page'),
  },
];
