import type { RemoteRoute } from '@nikhaar/shared-ui/data';
import { matchRoutes, type RouteObject } from 'react-router';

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

/** Loads a page's code before the router sees the route, because the router never retries a failed `lazy`. */
export async function loadPage(packageName: string, { id, path, lazy }: RemoteRoute): Promise<RouteObject> {
  const { Component, loader } = await lazy();
  return { id: `${packageName}:${id}:${path}`, path, Component, loader };
}
