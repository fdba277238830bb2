import type { FoundSalon, Page } from '@nikhaar/contract';
import { Button, EmptyState, ErrorState, Muted, motion, Pagination, useT } from '@nikhaar/shared-ui';
import { SalonCard, SalonCardSkeleton } from '@nikhaar/shared-ui/salon';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PER_PAGE } from './filters';
import { MatchedService } from './matched-service';
import { NoResults } from './no-results';
import type { FilterControls } from './use-filters';

const SKELETON_CARDS = 6;
const FIRST_ROW = 3;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
  gap: 20px;
  transition: opacity ${motion.medium};

  &[aria-busy='true'] {
    opacity: 0.55;
  }
`;

interface ResultsProps extends FilterControls {
  results: UseQueryResult<Page<FoundSalon>>;
}

export function Results({ results, filters, query, change, clear }: ResultsProps): ReactNode {
  const t = useT();
  const { data, error, isPlaceholderData, refetch } = results;

  if (!data && error)
    return <ErrorState title={t('The salons did not load')} error={error} onRetry={refetch} />;
  if (!data || (isPlaceholderData && data.items.length === 0)) {
    return (
      <Grid role="status" aria-label={t('Loading salons')}>
        {[...Array(SKELETON_CARDS).keys()].map((place) => (
          <SalonCardSkeleton key={place} />
        ))}
      </Grid>
    );
  }
  if (data.total === 0) return <NoResults filters={filters} change={change} clear={clear} />;
  if (data.items.length === 0) {
    return (
      <EmptyState
        title={t('No salons on this page')}
        text={t('The results end before page {page}.', { page: filters.page })}
      >
        <Button onClick={() => change({ page: 1 })}>{t('Go to the First Page')}</Button>
      </EmptyState>
    );
  }

  return (
    <>
      <Grid aria-busy={isPlaceholderData}>
        {data.items.map((salon, index) => (
          <SalonCard key={salon.id} salon={salon} titleAs="h2" eager={index < FIRST_ROW}>
            {salon.distance_km !== undefined && (
              <Muted>{t('{km} km away', { km: salon.distance_km.toFixed(1) })}</Muted>
            )}
            <MatchedService salon={salon} />
          </SalonCard>
        ))}
      </Grid>
      <Pagination page={filters.page} perPage={PER_PAGE} total={data.total} params={query} />
    </>
  );
}
