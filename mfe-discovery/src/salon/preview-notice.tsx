import type { ListingStatus, Salon } from '@nikhaar/contract';
import { Notice } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const REASONS: Record<Exclude<ListingStatus, 'approved'>, string> = {
  pending: 'It is waiting for approval.',
  rejected: 'It was not approved.',
  suspended: 'It has been suspended.',
  closed: 'It has closed down.',
};

const Spaced = styled(Notice)`
  margin-bottom: 20px;
`;

export function PreviewNotice({ salon }: { salon: Salon }): ReactNode {
  if (salon.listing_status === 'approved') return null;
  return (
    <Spaced kind="warning" title="Preview: this salon is not listed">
      <p>{REASONS[salon.listing_status]} Customers cannot see this page or book online.</p>
      {salon.listing_note && <p>Reason: {salon.listing_note}</p>}
    </Spaced>
  );
}
