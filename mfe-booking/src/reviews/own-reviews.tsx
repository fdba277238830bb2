import { listMyReviews, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  CardTitle,
  EmptyState,
  ErrorState,
  Pagination,
  pageIn,
  radius,
  Skeleton,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ToLastPage } from '../kit/to-last-page';
import { Section } from './list-styles';
import { OwnReviewEntry } from './own-review-entry';

const PER_PAGE = 10;

export function OwnReviews(): ReactNode {
  const t = useT();
  return (
    <Section>
      <CardTitle>{t('Your Reviews')}</CardTitle>
      <ReviewList />
    </Section>
  );
}

function ReviewList(): ReactNode {
  const t = useT();
  const page = pageIn(useSearchParams()[0]);
  const { data, error, isFetching, isPlaceholderData, refetch } = useQuery({
    ...apiQuery(listMyReviews, { query: { page, per_page: PER_PAGE } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  if (!data && error) {
    return <ErrorState title={t('Your reviews did not load')} titleAs="h3" error={error} onRetry={refetch} />;
  }
  if (data?.total === 0) {
    return (
      <Card>
        <EmptyState
          title={t('No Reviews Yet')}
          titleAs="h3"
          text={t('After a visit, tell others how it went.')}
        >
          <ButtonLink to={paths.findSalons()}>{t('Find a Salon')}</ButtonLink>
        </EmptyState>
      </Card>
    );
  }
  if (!data)
    return (
      <Skeleton role="status" aria-label={t('Loading your reviews')} $height="320px" $radius={radius.card} />
    );
  if (data.items.length === 0)
    return <ToLastPage total={data.total} perPage={PER_PAGE} isFetching={isFetching} />;
  return (
    <div aria-busy={isPlaceholderData}>
      <Card as="ul" aria-label={t('Your reviews')} $flush>
        {data.items.map((review) => (
          <OwnReviewEntry key={review.id} review={review} />
        ))}
      </Card>
      <Pagination page={page} perPage={PER_PAGE} total={data.total} />
    </div>
  );
}
