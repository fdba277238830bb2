import { PageHeader } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { OwnReviews } from './own-reviews';
import { UnreviewedVisits } from './unreviewed-visits';

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Reviews" noindex />
      <PageHeader title="Reviews" subtitle="You can write one review for each completed visit." />
      <UnreviewedVisits />
      <OwnReviews />
    </>
  );
}
