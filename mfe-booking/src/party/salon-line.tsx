import { paths, type Salon } from '@nikhaar/contract';
import { CardTitle, media, radius } from '@nikhaar/shared-ui';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';

const Line = styled.div`
  display: grid;
  grid-template-columns: 88px minmax(0, 1fr);
  align-items: center;
  gap: 12px 16px;

  img {
    border-radius: ${radius.field};
  }

  ${media.tablet} {
    grid-template-columns: 120px minmax(0, 1fr) auto;
  }
`;

const Offer = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 12px 20px;

  strong {
    display: block;
    font-size: 1.5rem;
    line-height: 1.2;
  }

  ${media.phone} {
    grid-column: 1 / -1;

    > :last-child {
      flex: 1 0 auto;
    }
  }
`;

interface SalonLineProps {
  salon: Salon;
  facts: ReactNode;
  /** The total, and the button. */
  children: ReactNode;
}

export function SalonLine({ salon, facts, children }: SalonLineProps): ReactNode {
  return (
    <Line>
      <SalonImage salonId={salon.id} image={salon.images[0]} sizes="120px" />
      <div>
        <CardTitle as="h3">
          <Link to={paths.salon(salon.id)}>{salon.name}</Link>
        </CardTitle>
        {facts}
      </div>
      <Offer>{children}</Offer>
    </Line>
  );
}
