import type { RemoteRoute } from '@nikhaar/shared-ui/data';

export const routes: RemoteRoute[] = [
  {
    id: 'admin-billing',
    path: '/admin/billing',
    lazy: () => import(/* webpackChunkName: "admin-billing" */ './billing/billing-page'),
  },
  {
    id: 'admin',
    path: '/admin',
    lazy: () => import(/* webpackChunkName: "admin" */ './overview/overview-page'),
  },
  {
    id: 'admin-salons',
    path: '/admin/salons',
    lazy: () => import(/* webpackChunkName: "admin-salons" */ './salons/salons-page'),
  },
  {
    id: 'admin-users',
    path: '/admin/users',
    lazy: () => import(/* webpackChunkName: "admin-users" */ './users/users-page'),
  },
  {
    id: 'admin-reviews',
    path: '/admin/reviews',
    lazy: () => import(/* webpackChunkName: "admin-reviews" */ './reviews/reviews-page'),
  },
  {
    id: 'admin-messages',
    path: '/admin/messages',
    lazy: () => import(/* webpackChunkName: "admin-messages" */ './messages/contact-messages-page'),
  },
  {
    id: 'admin-outbox',
    path: '/admin/outbox',
    lazy: () => import(/* webpackChunkName: "admin-outbox" */ './outbox/outbox-page'),
  },
  {
    id: 'admin-releases',
    path: '/admin/releases',
    lazy: () => import(/* webpackChunkName: "admin-releases" */ './releases/releases-page'),
  },
  {
    id: 'admin-actions',
    path: '/admin/actions',
    lazy: () => import(/* webpackChunkName: "admin-actions" */ './actions/actions-page'),
  },
  {
    id: 'admin-settings',
    path: '/admin/settings',
    lazy: () => import(/* webpackChunkName: "admin-settings" */ './settings/settings-page'),
  },
];
