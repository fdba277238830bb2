import { paths } from '@nikhaar/contract';
import { NightBanner, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

export function OwnerInvitation(): ReactNode {
  const t = useT();
  return (
    <NightBanner
      title={t('Own a Salon or Spa?')}
      detail={t('List your salon, add your services and manage appointments in one place.')}
      link={{ label: t('Register Your Salon'), to: paths.auth({ role: 'salon_owner' }) }}
      image="/images/salon-7.svg"
    />
  );
}
