import type { ListingStatus, Salon } from '@nikhaar/contract';
import { msg, Notice, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const REASONS: Record<Exclude<ListingStatus, 'approved'>, string> = {
  pending: msg('It is waiting for approval.'),
  rejected: msg('It was not approved.'),
  suspended: msg('It has been suspended.'),
  closed: msg('It has closed down.'),
};

const Spaced = styled(Notice)`
  margin-bottom: 20px;
`;

export function PreviewNotice({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  if (salon.listing_status === 'approved') return null;
  return (
    <Spaced kind="warning" title={t('Preview: this salon is not listed')}>
      <p>
        {t(REASONS[salon.listing_status])} {t('Customers cannot see this page or book online.')}
      </p>
      {salon.listing_note && <p>{t('Reason: {reason}', { reason: salon.listing_note })}</p>}
    </Spaced>
  );
}
