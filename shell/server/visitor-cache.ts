import { createClient } from '@nikhaar/contract';
import { QueryClient } from '@tanstack/react-query';
import { STALE_MS } from '../src/query-client';
import { siteQuery, userQuery } from '../src/session/user-query';

const API_TIMEOUT_MS = 5000;

/** A query cache for one request, which calls the API as that visitor and already knows who they are. */
export async function createVisitorCache(apiUrl: string, cookie: string): Promise<QueryClient> {
  const client = createClient((path, init) => {
    const headers = new Headers(init.headers);
    headers.set('Cookie', cookie);
    headers.set('Accept-Encoding', 'identity');
    return fetch(apiUrl + path, { ...init, headers, signal: AbortSignal.timeout(API_TIMEOUT_MS) });
  });
  const queryClient = new QueryClient({
    defaultOptions: { queries: { staleTime: STALE_MS, meta: { client } } },
  });

  if (!cookie) queryClient.setQueryData(userQuery.queryKey, null);
  await Promise.all([queryClient.prefetchQuery(userQuery), queryClient.prefetchQuery(siteQuery)]);
  return queryClient;
}
