import { paths } from '@nikhaar/contract';
import { NightBanner, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

export function PartyInvitation(): ReactNode {
  const t = useT();
  return (
    <NightBanner
      title={t('Everyone Ready by 4 PM?')}
      detail={t(
        'For a wedding or a function, tell us who needs what. We find a salon, and say when each guest should arrive.',
      )}
      link={{ label: t('Plan Your Party'), to: paths.readyBy() }}
      image="/images/salon-5.svg"
    />
  );
}
