import type { Page, Visit } from '@nikhaar/contract';
import { ButtonLink, EmptyState, ErrorState, radius, Skeleton, useT } from '@nikhaar/shared-ui';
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
  const t = useT();
  const { data, error, refetch } = query;
  if (!data && error)
    return <ErrorState title={t('Failed to fetch appointments')} error={error} onRetry={refetch} />;
  if (!data)
    return (
      <Skeleton role="status" aria-label={t('Loading appointments')} $height="240px" $radius={radius.field} />
    );

  if (data.items.length === 0) {
    return (
      <EmptyState
        title={emptyTitle}
        titleAs="h3"
        text={t('Pick a salon and a free time, and it will show here.')}
      >
        <ButtonLink to="/salons">{t('Find a Salon')}</ButtonLink>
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
