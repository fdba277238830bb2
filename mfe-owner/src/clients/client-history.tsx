import { DEFAULT_PER_PAGE, listClientVisits, paths } from '@nikhaar/contract';
import {
  Card,
  CardTitle,
  EmptyState,
  ErrorState,
  formatDate,
  formatTime,
  Muted,
  PageSpinner,
  Pagination,
  pageIn,
  size,
} from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { formatVisitPrice, StatusBadge } from '@nikhaar/shared-ui/salon';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { membersOf, servicesOf } from '../kit/describe-visit';
import { AmountRows } from '../kit/link-rows';

const Title = styled(CardTitle)`
  padding: ${size.gutter} ${size.gutter} 8px;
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
      <AmountRows aria-label="Visits">
        {data.items.map((visit) => (
          <li key={visit.id}>
            <Link to={paths.ownerVisit(visit.id)}>
              <strong>{servicesOf(visit)}</strong>
              <strong>{formatVisitPrice(visit)}</strong>
              <Muted>
                {formatDate(visit.date)}, {formatTime(visit.date)} · {membersOf(visit)}
              </Muted>
              <StatusBadge status={visit.status} />
            </Link>
          </li>
        ))}
      </AmountRows>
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
