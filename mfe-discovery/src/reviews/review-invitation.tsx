import { getReviewEligibility, paths, type Salon } from '@nikhaar/contract';
import { Button, ButtonLink, Muted, msg, radius, Skeleton, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';

// Few readers can write a review, so the form and its library load only for them.
const WriteReview = lazy(async () => ({
  default: (await import(/* webpackChunkName: "write-review" */ './write-review')).WriteReview,
}));

const RULE = msg('Reviews come from customers who completed a visit here, one for each visit.');

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
`;

export function ReviewInvitation({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const { user } = useSession();
  const isCustomer = user?.role === 'customer';
  const { data, error, refetch } = useQuery({
    ...apiQuery(getReviewEligibility, { params: { id: salon.id } }),
    enabled: isCustomer,
  });

  if (isCustomer && data?.can_review) {
    return (
      <Suspense fallback={<Skeleton $height="320px" $radius={radius.card} />}>
        <WriteReview salon={salon} />
      </Suspense>
    );
  }

  return (
    <Row>
      <Muted>{error ? t.error(error) : t(RULE)}</Muted>
      {error && (
        <Button variant="outline" size="small" onClick={() => refetch()}>
          {t('Retry')}
        </Button>
      )}
      {!user && (
        <ButtonLink
          variant="outline"
          size="small"
          to={paths.auth({ redirect: `${paths.salon(salon.id)}?tab=reviews` })}
        >
          {t('Login to Review')}
        </ButtonLink>
      )}
    </Row>
  );
}
