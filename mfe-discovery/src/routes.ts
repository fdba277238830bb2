import { type CatalogueFiles, type RemoteRoute, translated } from '@nikhaar/shared-ui/data';

const CATALOGUES: CatalogueFiles = {
  hi: () => import(/* webpackChunkName: "messages-hi" */ '../messages/hi.json'),
  mr: () => import(/* webpackChunkName: "messages-mr" */ '../messages/mr.json'),
};

const PAGES: RemoteRoute[] = [
  {
    id: 'home',
    path: '/',
    sitemap: ['/'],
    lazy: () => import(/* webpackChunkName: "home" */ './home/home-page'),
  },
  {
    id: 'find-salons',
    path: '/find-salons',
    sitemap: ['/find-salons'],
    lazy: () => import(/* webpackChunkName: "find-salons" */ './listing/listing-page'),
  },
  {
    id: 'salons',
    path: '/salons',
    lazy: () => import(/* webpackChunkName: "salons" */ './listing/listing-page'),
  },
  {
    id: 'place',
    path: '/salons-in/:city/:service?',
    lazy: () => import(/* webpackChunkName: "place" */ './places/place-page'),
  },
  {
    id: 'salon',
    path: '/salon/:id',
    lazy: () => import(/* webpackChunkName: "salon" */ './salon/salon-page'),
  },
];

export const routes: RemoteRoute[] = translated(CATALOGUES, PAGES);
