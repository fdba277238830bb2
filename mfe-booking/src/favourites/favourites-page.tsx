import { DEFAULT_PER_PAGE, listFavourites, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  EmptyState,
  ErrorState,
  PageHeader,
  Pagination,
  pageIn,
  radius,
  Skeleton,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta, SalonCard } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { ToLastPage } from '../kit/to-last-page';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
  gap: 24px;
`;

function Favourites(): ReactNode {
  const t = useT();
  const page = pageIn(useSearchParams()[0]);
  const { data, error, isFetching, refetch } = useQuery({
    ...apiQuery(listFavourites, { query: { page } }),
    staleTime: 0,
  });
  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data)
    return (
      <Skeleton role="status" aria-label={t('Loading favorites')} $height="420px" $radius={radius.card} />
    );

  if (data.total === 0) {
    return (
      <EmptyState title={t('No favorites yet')} text={t('Tap the heart on a salon to keep it here.')}>
        <ButtonLink to={paths.findSalons()}>{t('Find a Salon')}</ButtonLink>
      </EmptyState>
    );
  }
  if (data.items.length === 0)
    return <ToLastPage total={data.total} perPage={DEFAULT_PER_PAGE} isFetching={isFetching} />;
  return (
    <>
      <Grid>
        {data.items.map((salon) => (
          <SalonCard key={salon.id} salon={salon} titleAs="h2" />
        ))}
      </Grid>
      <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data.total} />
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  return (
    <>
      <PageMeta title={t('Your favorite salons')} noindex />
      <PageHeader title={t('Favorite Salons')} />
      <Favourites />
    </>
  );
}
