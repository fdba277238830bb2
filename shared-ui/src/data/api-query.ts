import {
  type CallArgs,
  type CallOutput,
  type Client,
  isApiError,
  type ReadCall,
  request,
  type Subject,
} from '@nikhaar/contract';
import {
  type DataTag,
  type QueryClient,
  type QueryFunctionContext,
  type QueryKey,
  queryOptions,
  type UnusedSkipTokenOptions,
} from '@tanstack/react-query';

/** An option of our own. In `meta` it would replace the client that the shell keeps there. */
interface Reads {
  reads: readonly Subject[];
}

type Query<Data> = UnusedSkipTokenOptions<Data> & Reads & { queryKey: DataTag<QueryKey, Data, Error> };

/** On the server the shell puts a client that carries the visitor's cookie into `meta`. */
export function clientOf({ meta }: QueryFunctionContext): Client {
  return (meta?.client as Client | undefined) ?? request;
}

/** Query options for a call. The key is the call's path and input, so all remotes share one cache entry. */
export function apiQuery<C extends ReadCall>(call: C, ...args: CallArgs<C>): Query<CallOutput<C>> {
  const queryKey: QueryKey = [call.path, args[0] ?? {}];
  const options = queryOptions({ queryKey, queryFn: (context) => clientOf(context)(call, ...args) });
  return { ...options, reads: call.reads };
}

/** Like `apiQuery`, where an unknown record is an answer (`null`) and not a failure. */
export function apiQueryOrNull<C extends ReadCall>(
  call: C,
  ...args: CallArgs<C>
): Query<CallOutput<C> | null> {
  const queryKey: QueryKey = [call.path, args[0] ?? {}, 'or-null'];
  const options = queryOptions({
    queryKey,
    queryFn: (context): Promise<CallOutput<C> | null> =>
      clientOf(context)(call, ...args).catch((error: unknown) =>
        isApiError(error, 404) ? null : Promise.reject(error),
      ),
  });
  return { ...options, reads: call.reads };
}

/**
 * Reloads the answers on show that read one of the subjects, and marks the cached ones stale. A query that does not
 * say what it reads, as those of an older remote or shell do not, is taken to read everything.
 */
export function refresh(queryClient: QueryClient, subjects: readonly Subject[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate({ options }) {
      const { reads = subjects } = options as Partial<Reads>;
      return reads.some((subject) => subjects.includes(subject));
    },
  });
}

/** Spread into a query that a write on its own page must leave alone. */
export const UNREFRESHED: Reads = { reads: [] };

/** Spread into a query whose answer others can change: free times, visits and the diary. */
export const LIVE = { staleTime: 0, refetchOnWindowFocus: true, refetchInterval: 10_000 } as const;
