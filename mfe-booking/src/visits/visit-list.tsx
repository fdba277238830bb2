import type { Page, Visit } from '@nikhaar/contract';
import { ButtonLink, EmptyState, ErrorState, radius, Skeleton } from '@nikhaar/shared-ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { VisitRow } from './visit-row';

export function VisitList({
  query,
  emptyTitle,
}: {
  query: UseQueryResult<Page<Visit>>;
  emptyTitle: string;
}): ReactNode {
  const { data, error, refetch } = query;
  if (!data && error)
    return <ErrorState title="Failed to fetch appointments" error={error} onRetry={refetch} />;
  if (!data)
    return (
      <Skeleton role="status" aria-label="Loading appointments" $height="240px" $radius={radius.field} />
    );

  if (data.items.length === 0) {
    return (
      <EmptyState title={emptyTitle} titleAs="h3" text="Pick a salon and a free time, and it will show here.">
        <ButtonLink to="/salons">Find a Salon</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <ul>
      {data.items.map((visit) => (
        <VisitRow key={visit.id} visit={visit} />
      ))}
    </ul>
  );
}
