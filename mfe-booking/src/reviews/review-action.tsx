import { listUnreviewedVisits, paths } from '@nikhaar/contract';
import { ButtonLink, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { WriteReviewButton } from './write-review-button';

/** For a completed visit's page: opens the review form, or leads to the reviews already written. */
export function ReviewAction({ visitId }: { visitId: number }): ReactNode {
  const t = useT();
  const { data, isPending } = useQuery(
    apiQuery(listUnreviewedVisits, { query: { appointment_id: visitId } }),
  );
  if (isPending) return null;

  const visit = data?.items[0];
  if (visit) return <WriteReviewButton visit={visit} />;
  return (
    <ButtonLink variant="outline" to={paths.myReviews}>
      <Star />
      {t('Your Reviews')}
    </ButtonLink>
  );
}
