import type { Salon } from '@nikhaar/contract';
import { Card, CardTitle, useT } from '@nikhaar/shared-ui';
import { ReviewForm } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  display: grid;
  gap: 16px;
`;

export function WriteReview({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  return (
    <Frame>
      <CardTitle>{t('Write a Review')}</CardTitle>
      <ReviewForm subject={{ salonId: salon.id }} />
    </Frame>
  );
}
