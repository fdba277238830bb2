import { type CatalogueFiles, type RemoteRoute, translated } from '@nikhaar/shared-ui/data';

const CATALOGUES: CatalogueFiles = {
  hi: () => import(/* webpackChunkName: "messages-hi" */ '../messages/hi.json'),
  mr: () => import(/* webpackChunkName: "messages-mr" */ '../messages/mr.json'),
};

const PAGES: RemoteRoute[] = [
  {
    id: 'book',
    path: '/book/:id',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "book" */ './book/book-page'),
  },
  {
    id: 'profile',
    path: '/profile',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "profile" */ './profile/profile-page'),
  },
  {
    id: 'visits',
    path: '/profile/appointments',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "visits" */ './visits/visits-page'),
  },
  {
    id: 'visit',
    path: '/profile/appointments/:id',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "visit" */ './visits/visit-page'),
  },
  {
    id: 'ready-by',
    path: '/ready-by',
    sitemap: ['/ready-by'],
    lazy: () => import(/* webpackChunkName: "ready-by" */ './party/city-page'),
  },
  {
    id: 'plan-party',
    path: '/ready-by/:id',
    lazy: () => import(/* webpackChunkName: "plan-party" */ './party/plan-page'),
  },
  {
    id: 'party',
    path: '/profile/parties/:id',
    lazy: () => import(/* webpackChunkName: "party" */ './party/party-page'),
  },
  {
    id: 'waitlist',
    path: '/profile/waitlist',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "waitlist" */ './waitlist/waitlist-page'),
  },
  {
    id: 'favourites',
    path: '/profile/favorites',
    lazy: () => import(/* webpackChunkName: "favourites" */ './favourites/favourites-page'),
  },
  {
    id: 'gift-cards',
    path: '/profile/gift-cards',
    lazy: () => import(/* webpackChunkName: "gift-cards" */ './gift-cards/gift-cards-page'),
  },
  {
    id: 'referrals',
    path: '/profile/referrals',
    lazy: () => import(/* webpackChunkName: "referrals" */ './referrals/referrals-page'),
  },
  {
    id: 'account',
    path: '/profile/account',
    lazy: () => import(/* webpackChunkName: "account" */ './account/account-page'),
  },
  {
    id: 'reviews',
    path: '/profile/reviews',
    lazy: () => import(/* webpackChunkName: "reviews" */ './reviews/reviews-page'),
  },
  {
    id: 'shared-bill',
    path: '/bill/:token',
    lazy: () => import(/* webpackChunkName: "shared-bill" */ './shared-bill/shared-bill-page'),
  },
  {
    id: 'shared-packages',
    path: '/packages/:token',
    lazy: () => import(/* webpackChunkName: "shared-packages" */ './shared-packages/shared-packages-page'),
  },
];

/** Like the rest of a salon's own pages, these are in English. */
const STYLIST_PAGES: RemoteRoute[] = [
  {
    id: 'my-day',
    path: '/my-day',
    prerendered: true,
    lazy: () => import(/* webpackChunkName: "my-day" */ './my-day/day-page'),
  },
  {
    id: 'my-earnings',
    path: '/my-day/earnings',
    lazy: () => import(/* webpackChunkName: "my-earnings" */ './my-day/earnings-page'),
  },
  {
    id: 'join-as-stylist',
    path: '/my-day/join/:token',
    lazy: () => import(/* webpackChunkName: "join-as-stylist" */ './my-day/join-page'),
  },
];

export const routes: RemoteRoute[] = [...translated(CATALOGUES, PAGES), ...STYLIST_PAGES];
