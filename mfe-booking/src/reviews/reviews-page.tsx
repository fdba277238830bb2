import { PageHeader, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { OwnReviews } from './own-reviews';
import { UnreviewedVisits } from './unreviewed-visits';

export function Component(): ReactNode {
  const t = useT();
  return (
    <>
      <PageMeta title={t('Reviews')} noindex />
      <PageHeader title={t('Reviews')} subtitle={t('You can write one review for each completed visit.')} />
      <UnreviewedVisits />
      <OwnReviews />
    </>
  );
}
