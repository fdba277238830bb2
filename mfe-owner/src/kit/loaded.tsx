import { ErrorState, PageSpinner } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

/** A query's result, or several joined into one. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Loadable<Data>;
  children: (data: Data) => ReactNode;
}

/** Data that has loaded stays on show when a later refresh fails, so that an open form is not lost. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <PageSpinner />;
}
