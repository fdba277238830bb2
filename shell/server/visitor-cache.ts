import { type Client, createClient } from '@nikhaar/contract';
import { siteQuery } from '@nikhaar/shared-ui/data';
import { QueryClient } from '@tanstack/react-query';
import type { Context } from 'koa';
import { STALE_MS } from '../src/query-client';
import { userQuery } from '../src/session/user-query';
import { originOf } from './origin';

/** In place of the client's own, longer limit: the visitor sees nothing until the page is sent. */
const API_TIMEOUT_MS = 5000;

/** What is needed of a request. A release check has only this much. */
type Visitor = Pick<Context, 'get' | 'host' | 'protocol' | 'state'>;

/** Calls the API as the visitor of this request: with their cookie, and their address if the server knows it. */
export function apiClient(apiUrl: string, ctx?: Visitor): Client {
  return createClient((path, init) => {
    const headers = new Headers(init.headers);
    for (const [name, value] of Object.entries<string>(ctx?.state.apiHeaders ?? {})) headers.set(name, value);
    headers.set('Cookie', ctx?.get('Cookie') ?? '');
    headers.set('Accept-Encoding', 'identity');
    return fetch(apiUrl + path, { ...init, headers, signal: AbortSignal.timeout(API_TIMEOUT_MS) });
  });
}

/** A query cache for one request, which calls the API as that visitor and already knows who they are. */
export async function createVisitorCache(apiUrl: string, ctx: Visitor): Promise<QueryClient> {
  const cookie = ctx.get('Cookie');
  const client = apiClient(apiUrl, ctx);
  const queryClient = new QueryClient({
    defaultOptions: { queries: { staleTime: STALE_MS, meta: { client } } },
  });

  if (!cookie) queryClient.setQueryData(userQuery.queryKey, null);
  await Promise.all([queryClient.prefetchQuery(userQuery), queryClient.prefetchQuery(siteQuery)]);
  // The browser starts from this cache, so it writes the same full addresses as the server did.
  queryClient.setQueryData(siteQuery.queryKey, (site) => site && { ...site, origin: originOf(site, ctx) });
  return queryClient;
}
