import { formatAddress, type MySalon, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  CardTitle,
  formatCount,
  Muted,
  Rating,
  Tag,
  TextLink,
  text,
} from '@nikhaar/shared-ui';
import { ListingTag } from '@nikhaar/shared-ui/dashboard';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row } from '../kit/layout';
import { publicLinkLabel } from './listing-status';

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  padding: 16px 20px 20px;
  font-size: ${text.small};
  overflow-wrap: anywhere;
`;

const Links = styled(Row)`
  gap: 8px 16px;
`;

const Actions = styled(Row)`
  justify-content: space-between;
  margin-top: auto;
  padding-top: 8px;
`;

export function MySalonCard({ salon }: { salon: MySalon }): ReactNode {
  const { id, role } = salon;
  return (
    <Frame as="li" $flush>
      <SalonImage salonId={id} image={salon.images[0]} />
      <Body>
        <Row>
          <ListingTag salon={salon} />
          {salon.paused_today && <Tag $tone="warning">Paused today</Tag>}
          {role === 'desk' && <Tag $tone="info">Desk login</Tag>}
        </Row>
        <CardTitle>{salon.name}</CardTitle>
        <Muted>{formatAddress(salon)}</Muted>
        {salon.listing_note && <p>{`Reason: ${salon.listing_note}`}</p>}
        <Links>
          <Rating rating={salon.rating} count={salon.review_count} />
          {role === 'owner' && (
            <>
              <TextLink to={`${paths.ownerServices}?salon=${id}`}>
                {formatCount(salon.service_count, 'service')}
              </TextLink>
              <TextLink to={`${paths.ownerTeam}?salon=${id}`}>Team</TextLink>
            </>
          )}
        </Links>
        <Actions>
          <ButtonLink
            variant="outline"
            to={role === 'owner' ? paths.ownerSalon(id) : paths.diary({ salon: id })}
          >
            {role === 'owner' ? 'Manage' : 'Open the Diary'}
          </ButtonLink>
          <TextLink to={paths.salon(id)}>{publicLinkLabel(salon)}</TextLink>
        </Actions>
      </Body>
    </Frame>
  );
}
