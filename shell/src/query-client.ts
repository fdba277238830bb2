import { isApiError } from '@nikhaar/contract';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { userQuery } from './session/user-query';

export const STALE_MS = 30_000;

/** The browser's one query client. */
export function createQueryClient(): QueryClient {
  // A session that ended elsewhere shows up as a 401, and the guard then leads to sign-in and back.
  function noticeSignOut(error: unknown): void {
    if (isApiError(error, 401)) queryClient.setQueryData(userQuery.queryKey, null);
  }
  const isWorthRetrying = (error: unknown): boolean =>
    isApiError(error) && (error.status === 0 || error.status >= 500);

  const queryClient = new QueryClient({
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({ onError: noticeSignOut }),
    defaultOptions: {
      // Offline, a call fails and says so. The default would hold it and send it by surprise later.
      queries: {
        staleTime: STALE_MS,
        refetchOnWindowFocus: false,
        refetchOnReconnect: true,
        networkMode: 'always',
        retry: (count, error) => count < 1 && isWorthRetrying(error),
      },
      mutations: { networkMode: 'always' },
    },
  });
  return queryClient;
}
