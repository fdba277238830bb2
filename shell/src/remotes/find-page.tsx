import type { Language } from '@nikhaar/contract';
import type { RemoteRoute } from '@nikhaar/shared-ui/data';
import { matchRoutes, type RouteObject } from 'react-router';
import { InLocale } from '../language/in-locale';
import { localeOfPage } from '../language/locales';

export function routeAt<Route extends { id: string; path: string }>(
  routes: Route[],
  pathname: string,
): Route | undefined {
  const match = matchRoutes(
    routes.map(({ id, path }) => ({ id, path })),
    pathname,
  )?.[0];
  return routes.find(({ id }) => id === match?.route.id);
}

/** Loads a page's code and catalogue before the router sees the route, because the router never retries a failed `lazy`. */
export async function loadPage(
  packageName: string,
  route: RemoteRoute,
  language: Language,
): Promise<RouteObject> {
  const { id, path, lazy } = route;
  const [{ Component, loader }, locale] = await Promise.all([
    lazy(),
    packageName === 'shell' ? undefined : localeOfPage(language, route),
  ]);
  const element = locale ? (
    <InLocale locale={locale}>
      <Component />
    </InLocale>
  ) : (
    <Component />
  );
  return { id: `${packageName}:${id}:${path}`, path, element, loader };
}
