import { media, PageHeader } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import { OnSale } from './on-sale';
import { Holders, Owed } from './owed';

const Panels = styled(Stack)`
  margin-bottom: 24px;

  ${media.desktop} {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
  }
`;

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Packages" noindex />
      <SalonGate title="Packages" purpose="sell packages" ownersOnly>
        {(choice) => (
          <>
            <PageHeader
              title="Packages"
              subtitle={`Sittings, wallets and memberships at ${choice.salon.name}`}
            >
              <SalonPicker {...choice} />
            </PageHeader>
            <Panels>
              <OnSale salonId={choice.salon.id} />
              <Owed salonId={choice.salon.id} />
            </Panels>
            <Holders salonId={choice.salon.id} />
          </>
        )}
      </SalonGate>
    </>
  );
}
