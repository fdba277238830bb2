import { paths, type Registry } from '@nikhaar/contract';
import { PageSpinner } from '@nikhaar/shared-ui';
import type { RemoteRoute } from '@nikhaar/shared-ui/data';
import { type Locale, LocaleContext } from '@nikhaar/shared-ui/singleton';
import { generatePath, type RouteObject, replace } from 'react-router';
import { Root } from './frame/root';
import { NotFoundPage } from './pages/not-found-page';
import { PageFailure } from './pages/page-failure';

/** The route under which pages are added as they load. */
export const PAGES_ID = 'pages';

export const SHELL_PAGES: RemoteRoute[] = [
  { id: 'auth', path: '/auth', lazy: () => import(/* webpackChunkName: "auth" */ './auth/auth-page') },
  {
    id: 'auth-forgot',
    path: '/auth/forgot',
    lazy: () => import(/* webpackChunkName: "auth-forgot" */ './auth/forgot-page'),
  },
  {
    id: 'auth-reset',
    path: '/auth/reset',
    lazy: () => import(/* webpackChunkName: "auth-reset" */ './auth/reset-page'),
  },
  {
    id: 'auth-verify',
    path: '/auth/verify',
    lazy: () => import(/* webpackChunkName: "auth-verify" */ './auth/verify-page'),
  },
  {
    id: 'auth-unsubscribe',
    path: '/auth/unsubscribe',
    lazy: () => import(/* webpackChunkName: "auth-unsubscribe" */ './auth/unsubscribe-page'),
  },
  { id: 'pay', path: '/pay', lazy: () => import(/* webpackChunkName: "pay" */ './pages/pay-page') },
  { id: 'sms', path: '/sms', lazy: () => import(/* webpackChunkName: "sms" */ './pages/sms-page') },
];

const REDIRECTS: Record<string, string> = {
  '/login': paths.auth({ tab: 'login' }),
  '/signup': paths.auth({ tab: 'register' }),
  '/for-business': paths.business,
  '/salons/:id': '/salon/:id',
  '/dashboard/salon': paths.ownerSalons,
};

export const REDIRECT_ROUTES: RouteObject[] = Object.entries(REDIRECTS).map(([path, target]) => ({
  id: `redirect:${path}`,
  path,
  Component: PageSpinner,
  loader: ({ params, request }) => {
    const [pattern = '', fixedQuery] = target.split('?');
    const query = [fixedQuery, new URL(request.url).search.slice(1)].filter(Boolean).join('&');
    return replace(generatePath(pattern, params) + (query && `?${query}`));
  },
}));

/** The route tree around the pages that are loaded so far. The root has no path, or `/` would look resolved. */
export function createRoutes(registry: Registry, pages: RouteObject[], locale: Locale): RouteObject[] {
  return [
    {
      id: 'root',
      element: (
        <LocaleContext value={locale}>
          <Root registry={registry} />
        </LocaleContext>
      ),
      errorElement: (
        <LocaleContext value={locale}>
          <PageFailure />
        </LocaleContext>
      ),
      children: [
        {
          id: PAGES_ID,
          ErrorBoundary: PageFailure,
          HydrateFallback: PageSpinner,
          children: [...pages, ...REDIRECT_ROUTES, { id: 'not-found', path: '*', Component: NotFoundPage }],
        },
      ],
    },
  ];
}
