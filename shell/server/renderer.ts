// The script of a rendering process, where one version of a remote runs apart from the server.

import { splitLanguage } from '@nikhaar/contract';
import { type RemoteRoute, serveTasks } from '@nikhaar/releases';
import { dehydrate, hydrate } from '@tanstack/react-query';
import { loadLocale } from '../src/language/locales';
import { loadPage, routeAt } from '../src/remotes/find-page';
import { createRoutes } from '../src/routes';
import { startFederation } from '../src/shared/start-federation';
import type { RemoteAnswer, RemoteRequest } from './remote-page';
import { render } from './render';
import { renderWithData } from './render-with-data';
import { apiClient, createCache, missedDatabase } from './visitor-cache';

async function renderPage(routes: RemoteRoute[], request: RemoteRequest): Promise<RemoteAnswer> {
  const { name, registry, apiUrl, headers, queries } = request;
  const url = new URL(request.url);
  const { language, path } = splitLanguage(url.pathname);
  const route = routeAt(routes, path);
  if (!route) throw new Error('It has no page at this address.');

  // A loader may take any 404 for a missing record, so an unknown call is noticed here.
  const unknownCalls: Error[] = [];
  const client = apiClient(apiUrl, headers, (error) => unknownCalls.push(error));
  // A loop or a timer that outlives its page stops at its next call, and so cannot go on loading the API.
  let isOver = false;
  const queryClient = createCache((call, ...input) =>
    isOver ? new Promise(() => {}) : client(call, ...input),
  );
  hydrate(queryClient, queries);
  const tree = createRoutes(registry, [await loadPage(name, route, language)], await loadLocale(language));
  const page = await (route.prerendered ? renderWithData : render)(url, tree, queryClient).finally(() => {
    isOver = true;
    if (unknownCalls[0]) throw unknownCalls[0];
  });
  if (page instanceof Response) return { redirect: page.headers.get('Location') ?? '/' };
  return {
    ...page,
    status: missedDatabase(queryClient) ? 503 : page.status,
    queries: dehydrate(queryClient),
  };
}

startFederation();
serveTasks(renderPage);
