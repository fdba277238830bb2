import type { Salon } from '@nikhaar/contract';
import { Card, CardTitle, Muted, useT } from '@nikhaar/shared-ui';
import { useSendsCodes } from '@nikhaar/shared-ui/data';
import { VerifyPhoneForm } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  display: grid;
  gap: 16px;
  max-width: 520px;
  margin-bottom: 48px;
`;

/** Stands in for the booking form until the customer has the verified number that the salon asks for. */
export function VerifyFirst({ salon, children }: { salon: Salon; children: ReactNode }): ReactNode {
  const t = useT();
  const { user } = useSession();
  if (!useSendsCodes() || !salon.needs_verified_phone || user?.phone_verified) return children;
  return (
    <Frame>
      <div>
        <CardTitle>{t('Verify your number')}</CardTitle>
        <Muted>
          {t('{salon} takes online bookings from verified numbers. We have kept what you chose.', {
            salon: salon.name,
          })}
        </Muted>
      </div>
      <VerifyPhoneForm />
    </Frame>
  );
}
