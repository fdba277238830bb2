import type { QueryClient, QueryObserverOptions } from '@tanstack/react-query';
import type { RouteObject } from 'react-router';
import { type Rendered, render } from './render';

/** The longest chain of queries that is followed. The browser fetches whatever comes after it. */
const MOST_ROUNDS = 4;

/**
 * Renders, fetches what the page asked for and did not have, and renders again. A page thus needs no loader that
 * repeats its components' choices, and its chain of calls runs beside the API instead of over a phone's network.
 */
export async function renderWithData(
  url: URL,
  routes: RouteObject[],
  queryClient: QueryClient,
): Promise<Rendered | Response> {
  for (let round = 0; ; round++) {
    const page = await render(url, routes, queryClient);
    const wanted = queryClient.getQueryCache().findAll({
      predicate: ({ state, options }) =>
        state.status === 'pending' &&
        typeof options.queryFn === 'function' &&
        (options as QueryObserverOptions).enabled !== false,
    });
    if (page instanceof Response || wanted.length === 0 || round === MOST_ROUNDS) return page;
    // One that fails is left out of the page's data, and so the browser asks again.
    await Promise.allSettled(wanted.map((query) => query.fetch({ ...query.options, retry: false })));
  }
}
