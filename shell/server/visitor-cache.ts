import { type Client, createClient, isApiError } from '@nikhaar/contract';
import { siteQuery } from '@nikhaar/shared-ui/data';
import { QueryClient } from '@tanstack/react-query';
import type { Context } from 'koa';
import { STALE_MS } from '../src/query-client';
import { unknownCallIn } from '../src/remotes/error-report';
import { userQuery } from '../src/session/user-query';
import { originOf } from './origin';

/** In place of the client's own, longer limit: the visitor sees nothing until the page is sent. */
const API_TIMEOUT_MS = 5000;

/** What is needed of a request. A release check has only this much. */
type Visitor = Pick<Context, 'get' | 'host' | 'protocol' | 'state'>;

/** What makes a call this visitor's: their cookie, and their address if the server knows it. */
export function headersOf(ctx: Visitor): Record<string, string> {
  return { ...ctx.state.apiHeaders, Cookie: ctx.get('Cookie') };
}

export function apiClient(
  apiUrl: string,
  own: Record<string, string> = {},
  onUnknownCall?: (error: Error) => void,
): Client {
  return createClient(async (path, init) => {
    const headers = new Headers(init.headers);
    for (const [name, value] of Object.entries({ ...own, 'Accept-Encoding': 'identity' }))
      headers.set(name, value);
    const response = await fetch(apiUrl + path, {
      ...init,
      headers,
      signal: AbortSignal.timeout(API_TIMEOUT_MS),
    });
    const unknown = unknownCallIn(response, init.method);
    if (unknown) onUnknownCall?.(unknown);
    return response;
  });
}

export function createCache(client: Client): QueryClient {
  return new QueryClient({ defaultOptions: { queries: { staleTime: STALE_MS, meta: { client } } } });
}

export function missedDatabase(queryClient: QueryClient): boolean {
  const queries = queryClient.getQueryCache().getAll();
  return queries.some(({ state: { error } }) => isApiError(error) && error.code === 'database_away');
}

/** A query cache for one request, which calls the API as that visitor and already knows who they are. */
export async function createVisitorCache(apiUrl: string, ctx: Visitor): Promise<QueryClient> {
  const queryClient = createCache(apiClient(apiUrl, headersOf(ctx)));
  if (!ctx.get('Cookie')) queryClient.setQueryData(userQuery.queryKey, null);
  await Promise.all([queryClient.prefetchQuery(userQuery), queryClient.prefetchQuery(siteQuery)]);
  // The browser starts from this cache, so it writes the same full addresses as the server did.
  queryClient.setQueryData(siteQuery.queryKey, (site) => site && { ...site, origin: originOf(site, ctx) });
  return queryClient;
}
