import { paths } from '@nikhaar/contract';
import { ButtonLink, EmptyState } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

/** What a desk login sees in place of an owner's page. */
export function OwnersOnly(): ReactNode {
  return (
    <EmptyState
      title="This page is for the salon's owner"
      text="Your desk login covers the diary, clients and checkout."
    >
      <ButtonLink to={paths.ownerVisits}>Go to Appointments</ButtonLink>
    </EmptyState>
  );
}
