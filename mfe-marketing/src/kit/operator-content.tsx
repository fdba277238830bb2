import { type Content, getContent } from '@nikhaar/contract';
import { ErrorState, PageSpinner } from '@nikhaar/shared-ui';
import { apiQuery, awaitOnServer } from '@nikhaar/shared-ui/data';
import { queryClientContext } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LoaderFunctionArgs } from 'react-router';

export const contentQuery = apiQuery(getContent);

/** The loader of every page that shows something from the operator's content file. */
export async function loader({ context }: LoaderFunctionArgs): Promise<null> {
  await awaitOnServer(context.get(queryClientContext).prefetchQuery(contentQuery));
  return null;
}

export function OperatorContent({ children }: { children: (content: Content) => ReactNode }): ReactNode {
  const { data, error, refetch } = useQuery(contentQuery);
  if (data) return children(data);
  return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
}
