import { isApiError } from '@nikhaar/contract';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { isSignedOut, noteLapse, patientClient } from './session/lapse';
import { userQuery } from './session/user-query';

export const STALE_MS = 30_000;

/** The browser's one query client. */
export function createQueryClient(): QueryClient {
  function onError(error: unknown): void {
    if (isSignedOut(error)) noteLapse();
    // The site has begun to require it since this page loaded its admin.
    if (isApiError(error, 403) && error.code === 'second_factor_required')
      void queryClient.invalidateQueries({ queryKey: userQuery.queryKey });
    // The form has just been told to look at what its earlier try saved.
    if (isApiError(error) && error.code === 'idempotency_key_reused') void queryClient.invalidateQueries();
  }
  const isWorthRetrying = (error: unknown): boolean =>
    isApiError(error) && (error.status === 0 || error.status >= 500);

  const queryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // Offline, a call fails and says so. The default would hold it and send it by surprise later.
      queries: {
        meta: { client: patientClient },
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
