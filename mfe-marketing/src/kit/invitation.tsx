import { paths } from '@nikhaar/contract';
import { NightBanner } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

export function Invitation(): ReactNode {
  return (
    <NightBanner
      title="Open Your Diary Online"
      detail="An address, a phone number and one service are enough to begin. Listing is free."
      link={{ label: 'Register Your Salon', to: paths.auth({ role: 'salon_owner' }) }}
      image="/images/salon-8.svg"
    />
  );
}
