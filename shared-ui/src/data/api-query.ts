import {
  type Call,
  type CallArgs,
  type CallOutput,
  type Client,
  isApiError,
  request,
} from '@nikhaar/contract';
import {
  type DataTag,
  type QueryClient,
  type QueryFunctionContext,
  type QueryKey,
  queryOptions,
  type UnusedSkipTokenOptions,
} from '@tanstack/react-query';

type Query<Data> = UnusedSkipTokenOptions<Data> & { queryKey: DataTag<QueryKey, Data, Error> };

/** On the server the shell puts a client that carries the visitor's cookie into `meta`. */
export function clientOf({ meta }: QueryFunctionContext): Client {
  return (meta?.client as Client | undefined) ?? request;
}

/** Query options for a call. The key is the call's path and input, so all remotes share one cache entry. */
export function apiQuery<C extends Call>(call: C, ...args: CallArgs<C>): Query<CallOutput<C>> {
  const queryKey: QueryKey = [call.path, args[0] ?? {}];
  return queryOptions({ queryKey, queryFn: (context) => clientOf(context)(call, ...args) });
}

/** Like `apiQuery`, where an unknown record is an answer (`null`) and not a failure. */
export function apiQueryOrNull<C extends Call>(call: C, ...args: CallArgs<C>): Query<CallOutput<C> | null> {
  const queryKey: QueryKey = [call.path, args[0] ?? {}, 'or-null'];
  return queryOptions({
    queryKey,
    queryFn: (context): Promise<CallOutput<C> | null> =>
      clientOf(context)(call, ...args).catch((error: unknown) =>
        isApiError(error, 404) ? null : Promise.reject(error),
      ),
  });
}

/** Reloads every cached answer of the given calls, whatever their input. */
export async function refresh(queryClient: QueryClient, ...calls: Call[]): Promise<void> {
  await Promise.all(calls.map((call) => queryClient.invalidateQueries({ queryKey: [call.path] })));
}

/** Spread into a query whose answer others can change: free times, visits and the diary. */
export const LIVE = { staleTime: 0, refetchOnWindowFocus: true, refetchInterval: 10_000 } as const;
