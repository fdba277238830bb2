import { PageSpinner } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';

interface ToLastPageProps {
  total: number;
  perPage: number;
  /** The empty page may be an old answer, which is about to be replaced. */
  isFetching: boolean;
}

/** For an address past the end of its list, as after removing the only entry of the last page. */
export function ToLastPage({ total, perPage, isFetching }: ToLastPageProps): ReactNode {
  const query = new URLSearchParams(useSearchParams()[0]);
  query.set('page', String(Math.ceil(total / perPage)));
  return isFetching ? <PageSpinner /> : <Navigate to={`?${query}`} replace />;
}
