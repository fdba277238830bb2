import { DEFAULT_PER_PAGE, listClientVisits, paths } from '@nikhaar/contract';
import {
  Card,
  CardTitle,
  EmptyState,
  ErrorState,
  formatDate,
  formatPrice,
  formatTime,
  Muted,
  PageSpinner,
  Pagination,
  pageIn,
  size,
} from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { StatusBadge } from '@nikhaar/shared-ui/salon';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { LinkRows } from './link-rows';

const Title = styled(CardTitle)`
  padding: ${size.gutter} ${size.gutter} 8px;
`;

const Rows = styled(LinkRows)`
  a {
    grid-template-columns: minmax(0, 1fr) auto;

    > :nth-child(even) {
      justify-self: end;
    }
  }
`;

export function ClientHistory({ clientId }: { clientId: number }): ReactNode {
  const [params] = useSearchParams();
  const page = pageIn(params);
  const { data, error, refetch } = useQuery({
    ...apiQuery(listClientVisits, { params: { id: clientId }, query: { page } }),
    ...LIVE,
    placeholderData: keepPreviousData,
  });

  function content(): ReactNode {
    if (!data) return error ? <ErrorState error={error} onRetry={refetch} titleAs="h3" /> : <PageSpinner />;
    if (data.total === 0)
      return (
        <EmptyState
          title="No visits yet"
          titleAs="h3"
          text="Every booking for this client will be listed here."
        />
      );
    return (
      <Rows aria-label="Visits">
        {data.items.map(({ id, date, items, status, total_price, price_from }) => (
          <li key={id}>
            <Link to={paths.ownerVisit(id)}>
              <strong>{items.map((item) => item.name).join(', ')}</strong>
              <strong>{formatPrice(total_price, price_from)}</strong>
              <Muted>
                {formatDate(date)}, {formatTime(date)} ·{' '}
                {[...new Set(items.map((item) => item.staff_name))].join(', ')}
              </Muted>
              <StatusBadge status={status} />
            </Link>
          </li>
        ))}
      </Rows>
    );
  }

  return (
    <div>
      <Card $flush>
        <Title>History</Title>
        {content()}
      </Card>
      <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data?.total ?? 0} />
    </div>
  );
}
