import { isApiError, type User } from '@nikhaar/contract';
import { clientOf, frameCalls } from '@nikhaar/shared-ui/data';
import { queryOptions } from '@tanstack/react-query';

/** Only a 401 means that nobody is signed in. Any other failure stays a failure, and can be retried. */
export const userQuery = {
  reads: frameCalls.getUser.reads,
  ...queryOptions({
    queryKey: [frameCalls.getUser.path],
    queryFn: (context): Promise<User | null> =>
      clientOf(context)(frameCalls.getUser).catch((error: unknown) =>
        isApiError(error, 401) ? null : Promise.reject(error),
      ),
    staleTime: Number.POSITIVE_INFINITY,
  }),
};
