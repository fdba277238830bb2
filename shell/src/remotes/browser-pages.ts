import {
  loadRemote,
  type ModuleFederationRuntimePlugin,
  registerPlugins,
  registerRemotes,
} from '@module-federation/enhanced/runtime';
import { type Language, ownerOf, type Registry, type Remote, withinTime } from '@nikhaar/contract';
import type { RemoteRoute } from '@nikhaar/shared-ui/data';
import type { QueryClient } from '@tanstack/react-query';
import type { RouteObject } from 'react-router';
import { SHELL_PAGES } from '../routes';
import { mayEnter } from '../session/access';
import { userQuery } from '../session/user-query';
import { fillGaps } from './fill-gaps';
import { loadPage, routeAt } from './find-page';

const LOAD_TIMEOUT_MS = 15_000;

const loading = new Map<string, Promise<RemoteRoute[]>>();
const knownRoutes = [...SHELL_PAGES];
let failures = 0;

/** Without this a browser hides the errors of an entry that comes from a CDN. */
const CROSS_ORIGIN_ENTRY: ModuleFederationRuntimePlugin = {
  name: 'cross-origin-entry',
  createScript: ({ url }) =>
    url.startsWith(`${location.origin}/`)
      ? undefined
      : Object.assign(document.createElement('script'), { crossOrigin: 'anonymous' }),
};

/** The pattern of the route at a path, among the remotes loaded so far. */
export function patternOf(pathname: string): string | undefined {
  return routeAt(knownRoutes, pathname)?.path;
}

async function fetchRoutes({ name, entry }: Remote): Promise<RemoteRoute[]> {
  const container = name.replaceAll('-', '_');
  // A browser does not ask again for an address that is still hanging, so a new attempt gets a new one.
  const address = failures ? `${entry}?attempt=${failures}` : entry;
  registerPlugins([CROSS_ORIGIN_ENTRY]);
  registerRemotes([{ name: container, entry: address }], { force: failures > 0 });
  const [exposed] = await Promise.all([
    loadRemote<{ routes: RemoteRoute[] }>(`${container}/routes`),
    fillGaps(),
  ]);
  if (!exposed) throw new Error(`${name} exposes no routes.`);
  knownRoutes.push(...exposed.routes);
  return exposed.routes;
}

function routesOf(remote: Remote): Promise<RemoteRoute[]> {
  const routes =
    loading.get(remote.name) ??
    withinTime(LOAD_TIMEOUT_MS, fetchRoutes(remote)).catch((error: unknown) => {
      failures++;
      loading.delete(remote.name);
      throw error;
    });
  loading.set(remote.name, routes);
  return routes;
}

/** The page at a path, with its code loaded. A remote is fetched only for a user who may enter it. */
export async function pageAt(
  pathname: string,
  registry: Registry,
  queryClient: QueryClient,
  language: Language,
): Promise<RouteObject | undefined> {
  const own = routeAt(SHELL_PAGES, pathname);
  if (own) return loadPage('shell', own, language);

  const owner = ownerOf(registry, pathname);
  if (!owner) return undefined;
  const { remote, mount } = owner;
  if (mount.roles && !mayEnter(mount, await queryClient.ensureQueryData(userQuery))) return undefined;

  const route = routeAt(await routesOf(remote), pathname);
  return route && withinTime(LOAD_TIMEOUT_MS, loadPage(remote.name, route, language));
}
