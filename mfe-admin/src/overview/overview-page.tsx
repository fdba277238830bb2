import { getAdminSummary, listAdminReviews, listAdminSalons, paths } from '@nikhaar/contract';
import { CardTitle, ErrorState, Muted, PageHeader, PageSpinner, StatCard } from '@nikhaar/shared-ui';
import { PagedList, StatGrid } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Flag, Hourglass, Store, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FRESH } from '../kit/use-admin-action';
import { ReviewRow } from '../reviews/review-row';
import { SalonRow } from '../salons/salon-row';

const SHOWN = 5;

const Title = styled(CardTitle)`
  margin: 32px 0 12px;
`;

/** The head of a queue is not paged: its own page holds the rest. */
function headOf<Item>({ items }: { items: Item[] }): { items: Item[]; total: number } {
  return { items, total: items.length };
}

function Figures(): ReactNode {
  const { data, error, refetch } = useQuery({ ...apiQuery(getAdminSummary), ...FRESH });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;

  const cards = [
    {
      label: 'Awaiting Approval',
      icon: Hourglass,
      count: data.pending_salons,
      to: paths.adminSalons,
      isQueue: true,
    },
    {
      label: 'Reported Reviews',
      icon: Flag,
      count: data.reported_reviews,
      to: paths.adminReviews,
      isQueue: true,
    },
    {
      label: 'Listed Salons',
      icon: Store,
      count: data.listed_salons,
      to: `${paths.adminSalons}?view=approved`,
    },
    { label: 'Users', icon: Users, count: data.users, to: paths.adminUsers },
  ];
  return (
    <StatGrid>
      {cards.map(({ count, to, isQueue, ...card }) => (
        <StatCard
          key={card.label}
          {...card}
          value={count.toLocaleString('en-IN')}
          highlight={isQueue && count > 0}
          action={count > 0 ? { label: 'View All', to } : undefined}
        />
      ))}
    </StatGrid>
  );
}

export function Component(): ReactNode {
  const salons = useQuery({
    ...apiQuery(listAdminSalons, { query: { status: 'pending', per_page: SHOWN } }),
    ...FRESH,
    select: headOf,
  });
  const reviews = useQuery({
    ...apiQuery(listAdminReviews, { query: { per_page: SHOWN } }),
    ...FRESH,
    select: headOf,
  });

  return (
    <>
      <PageMeta title="Admin" noindex />
      <PageHeader title="Admin" subtitle="What awaits a decision, oldest first." />
      <Figures />
      <Title>Salons to Approve</Title>
      <PagedList label="Salons to approve" query={salons} empty={<Muted>No salons await approval.</Muted>}>
        {(salon) => <SalonRow salon={salon} />}
      </PagedList>
      <Title>Reported Reviews</Title>
      <PagedList label="Reported reviews" query={reviews} empty={<Muted>No reported reviews.</Muted>}>
        {(review) => <ReviewRow review={review} />}
      </PagedList>
    </>
  );
}
