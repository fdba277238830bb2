import type { RemoteRoute } from '@nikhaar/shared-ui';

export const routes: RemoteRoute[] = [
  {
    id: 'owner-visits',
    path: '/dashboard/appointments',
    lazy: () => import(/* webpackChunkName: "owner-visits" */ './visits/visits-page'),
  },
  {
    id: 'owner-pending',
    path: '/dashboard/appointments/pending',
    lazy: () => import(/* webpackChunkName: "owner-pending" */ './visits/pending-page'),
  },
  {
    id: 'owner-visit',
    path: '/dashboard/appointments/:id',
    lazy: () => import(/* webpackChunkName: "owner-visit" */ './visits/visit-page'),
  },
  {
    id: 'owner-diary',
    path: '/dashboard/calendar',
    lazy: () => import(/* webpackChunkName: "owner-diary" */ './diary/diary-page'),
  },
  {
    id: 'owner-end-of-day',
    path: '/dashboard/calendar/end-of-day',
    lazy: () => import(/* webpackChunkName: "owner-end-of-day" */ './diary/end-of-day-page'),
  },
];
