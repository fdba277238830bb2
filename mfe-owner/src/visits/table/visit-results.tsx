import { DEFAULT_PER_PAGE, type Page, type Visit } from '@nikhaar/contract';
import { ErrorState, Pagination, radius, Skeleton } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { styled } from 'styled-components';
import { VisitActions } from '../desk/visit-actions';
import { StaleNotice } from '../stale-notice';
import { type TableLook, VisitTable } from './visit-table';

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  margin-top: 16px;
`;

interface VisitResultsProps extends TableLook {
  query: UseQueryResult<Page<Visit>>;
  empty: ReactNode;
}

/** One page of visits with their actions, or why there is none. */
export function VisitResults({ query, empty, ...look }: VisitResultsProps): ReactNode {
  const filters = useFilters();
  const { page } = filters;
  const { data, error, refetch } = query;

  // Settling the last row of the last page leaves that page empty.
  const lastPage = data ? Math.max(1, Math.ceil(data.total / DEFAULT_PER_PAGE)) : page;
  useEffect(() => {
    if (page > lastPage) filters.set({ page: String(lastPage) });
  });

  function results(): ReactNode {
    if (!data && error)
      return <ErrorState title="Failed to fetch appointments" error={error} onRetry={refetch} />;
    if (!data || page > lastPage)
      return (
        <Skeleton role="status" aria-label="Loading appointments" $height="360px" $radius={radius.card} />
      );
    return (
      <>
        <StaleNotice error={error} />
        {data.total === 0 ? empty : <VisitTable visits={data.items} {...look} />}
        <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data.total} />
      </>
    );
  }

  return (
    <VisitActions>
      <Stack>{results()}</Stack>
    </VisitActions>
  );
}
