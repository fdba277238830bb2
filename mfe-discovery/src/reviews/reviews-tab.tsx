import type { Salon } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  Pagination,
  pageIn,
  radius,
  Skeleton,
  useT,
} from '@nikhaar/shared-ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { RatingBreakdown } from './rating-breakdown';
import { ReviewInvitation } from './review-invitation';
import { ReviewItem } from './review-item';
import { REVIEWS_PER_PAGE, reviewsQuery } from './reviews-query';

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
`;

export function ReviewsTab({ salon }: { salon: Salon }): ReactNode {
  return (
    <Stack>
      {salon.review_count > 0 && <RatingBreakdown salon={salon} />}
      <ReviewInvitation salon={salon} />
      <ReviewList salon={salon} />
    </Stack>
  );
}

function ReviewList({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const top = useRef<HTMLDivElement>(null);
  const page = pageIn(useSearchParams()[0]);
  const { data, error, isPlaceholderData, refetch } = useQuery({
    ...reviewsQuery(salon.id, page),
    placeholderData: keepPreviousData,
  });

  if (!data && error)
    return <ErrorState title={t('The reviews did not load')} error={error} onRetry={refetch} />;
  if (!data)
    return <Skeleton role="status" aria-label={t('Loading reviews')} $height="320px" $radius={radius.card} />;
  if (data.total === 0) {
    return (
      <EmptyState
        title={t('No Reviews Yet')}
        text={t("This salon doesn't have any reviews yet. Be the first to share your experience!")}
      />
    );
  }

  return (
    <div ref={top} aria-busy={isPlaceholderData}>
      {data.items.length === 0 ? (
        <EmptyState
          title={t('No reviews on this page')}
          text={t('The reviews end before page {page}.', { page })}
        >
          <ButtonLink to="?tab=reviews" preventScrollReset>
            {t('Go to the First Page')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <Card as="ul" aria-label={t('Reviews')} $flush>
          {data.items.map((review) => (
            <ReviewItem key={review.id} review={review} salonName={salon.name} />
          ))}
        </Card>
      )}
      <Pagination
        page={page}
        perPage={REVIEWS_PER_PAGE}
        total={data.total}
        preventScrollReset
        onNavigate={() => top.current?.scrollIntoView()}
      />
    </div>
  );
}
