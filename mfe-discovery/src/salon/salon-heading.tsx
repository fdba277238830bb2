import { formatAddress, type Salon } from '@nikhaar/contract';
import { color, media, PageTitle, Rating, Tag, useT } from '@nikhaar/shared-ui';
import { FavouriteButton, OpenBadge } from '@nikhaar/shared-ui/salon';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ShareButton } from './sharing/share-button';

const Frame = styled.div`
  position: relative;
  display: grid;
  grid-template: 'name name' 'facts facts' / minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px 16px;
  margin-bottom: 20px;

  ${media.phone} {
    padding-top: 8px;
  }

  ${media.tablet} {
    grid-template-areas: 'name actions' 'facts actions';
  }
`;

const Facts = styled.div`
  display: flex;
  flex-wrap: wrap;
  grid-area: facts;
  align-items: center;
  gap: 8px 16px;
`;

const Address = styled.p`
  display: flex;
  gap: 6px;
  color: ${color.muted};
  overflow-wrap: anywhere;

  svg {
    margin-top: 4px;
  }
`;

const Tags = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  min-width: 0;
  overflow-wrap: anywhere;
`;

const Actions = styled.div`
  display: flex;
  gap: 8px;

  /* Level with the back link, which leaves the name the whole width. */
  ${media.phone} {
    position: absolute;
    right: 0;
    bottom: 100%;
  }

  ${media.tablet} {
    grid-area: actions;
  }
`;

export function SalonHeading({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  return (
    <Frame>
      <PageTitle>{salon.name}</PageTitle>
      <Facts>
        <Rating rating={salon.rating} count={salon.review_count} long />
        <Address>
          <MapPin size={16} />
          {formatAddress(salon)}
        </Address>
        <Tags>
          <OpenBadge salon={salon} />
          {salon.all_categories.map((category) => (
            <Tag key={category}>{t(category)}</Tag>
          ))}
        </Tags>
      </Facts>
      <Actions>
        <ShareButton salon={salon} />
        {salon.is_active && <FavouriteButton salon={salon} />}
      </Actions>
    </Frame>
  );
}
