import { DEFAULT_PER_PAGE, type Page } from '@nikhaar/contract';
import { Card, color, ErrorState, PageSpinner, Pagination, size } from '@nikhaar/shared-ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { useFilters } from './use-filters';

export const Rows = styled.ul`
  > li {
    padding: 16px ${size.gutter};
    overflow-wrap: anywhere;
  }

  > li + li {
    border-top: 1px solid ${color.line};
  }
`;

interface PagedListProps<Item> {
  label: string;
  query: UseQueryResult<Page<Item>>;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** One page of a list in a card, or what stands in for it while it loads, fails or is empty. */
export function PagedList<Item extends { id: number }>({
  label,
  query: { data, error, refetch },
  empty,
  children,
}: PagedListProps<Item>): ReactNode {
  const { page } = useFilters();
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
  if (data.total === 0) return <Card>{empty}</Card>;
  if (data.items.length === 0) return <ToLastPage total={data.total} />;

  return (
    <>
      <Card $flush>
        <Rows aria-label={label}>
          {data.items.map((item) => (
            <li key={item.id}>{children(item)}</li>
          ))}
        </Rows>
      </Card>
      <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data.total} />
    </>
  );
}

/** Dealing with the last row of a queue's last page leaves that page empty. */
function ToLastPage({ total }: { total: number }): ReactNode {
  const [params] = useSearchParams();
  const page = String(Math.ceil(total / DEFAULT_PER_PAGE));
  return <Navigate replace to={`?${new URLSearchParams({ ...Object.fromEntries(params), page })}`} />;
}
