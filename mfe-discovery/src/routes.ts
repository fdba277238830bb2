import type { PageModule, RemoteRoute } from '@nikhaar/shared-ui';

const listing = (): Promise<PageModule> => import(/* webpackChunkName: "listing" */ './listing/listing-page');

export const routes: RemoteRoute[] = [
  { id: 'home', path: '/', lazy: () => import(/* webpackChunkName: "home" */ './home/home-page') },
  { id: 'listing', path: '/find-salons', lazy: listing },
  { id: 'listing-alias', path: '/salons', lazy: listing },
  {
    id: 'salon',
    path: '/salon/:id',
    lazy: () => import(/* webpackChunkName: "salon" */ './salon/salon-page'),
  },
];
