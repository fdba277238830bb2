import { paths } from '@nikhaar/contract';
import { NightBanner } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

export function OwnerInvitation(): ReactNode {
  return (
    <NightBanner
      title="Own a Salon or Spa?"
      detail="List your salon, add your services and manage appointments in one place."
      link={{ label: 'Register Your Salon', to: paths.auth({ role: 'salon_owner' }) }}
      image="/images/salon-7.svg"
    />
  );
}
