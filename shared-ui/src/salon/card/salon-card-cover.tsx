import type { Salon } from '@nikhaar/contract';
import { paths } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { Rating } from '../../labels/rating';
import { Tag } from '../../labels/tag';
import { useT } from '../../language/use-t';
import { color, radius, text } from '../../theme/tokens';
import { CARD_IMAGE_SIZES, SalonImage } from '../salon-image';
import { FavouriteButton } from './favourite-button';
import { OpenBadge } from './open-badge';

const Cover = styled.div`
  position: relative;

  > a::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(transparent 60%, ${color.scrim});
    opacity: 0.4;
  }
`;

const Status = styled(OpenBadge)`
  position: absolute;
  top: 12px;
  left: 12px;
`;

const Favourite = styled(FavouriteButton)`
  position: absolute;
  top: 10px;
  right: 10px;
`;

const Score = styled(Rating)`
  position: absolute;
  bottom: 12px;
  left: 12px;
  padding: 3px 10px;
  border-radius: ${radius.pill};
  background: ${color.surface};
  font-size: ${text.small};
`;

const Promoted = styled(Tag)`
  position: absolute;
  right: 12px;
  bottom: 12px;
  background: ${color.marigold};
  color: ${color.ink};
`;

interface SalonCardCoverProps {
  salon: Salon;
  eager?: boolean;
  promoted?: boolean;
}

export function SalonCardCover({ salon, eager, promoted }: SalonCardCoverProps): ReactNode {
  const t = useT();
  return (
    <Cover>
      <Link to={paths.salon(salon.id)} tabIndex={-1} aria-hidden>
        <SalonImage
          sizes={CARD_IMAGE_SIZES}
          salonId={salon.id}
          image={salon.images[0]}
          loading={eager ? 'eager' : 'lazy'}
        />
      </Link>
      <Status salon={salon} />
      <Score rating={salon.rating} count={salon.review_count} />
      {promoted && <Promoted>{t('Promoted')}</Promoted>}
      <Favourite salon={salon} />
    </Cover>
  );
}
