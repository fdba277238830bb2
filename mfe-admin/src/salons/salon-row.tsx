import { type AdminSalon, formatAddress, paths } from '@nikhaar/contract';
import { ButtonLink, formatCount, formatDate, Muted, radius } from '@nikhaar/shared-ui';
import { Inline, ListingTag, Row, RowDetails, UserText } from '@nikhaar/shared-ui/dashboard';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SalonDecisions } from './salon-decisions';

const Cover = styled(SalonImage)`
  align-self: start;
  width: 120px;
  border-radius: ${radius.field};
`;

export function SalonRow({ salon }: { salon: AdminSalon }): ReactNode {
  return (
    <Row>
      <Cover salonId={salon.id} image={salon.images[0]} />
      <RowDetails>
        <Inline>
          <strong>{salon.name}</strong>
          <ListingTag salon={salon} />
        </Inline>
        <Muted>
          {formatAddress(salon)} · {salon.phone_display}
        </Muted>
        <Muted>
          {salon.owner ? (
            <>
              {salon.owner.name} · <a href={`mailto:${salon.owner.email}`}>{salon.owner.email}</a>
            </>
          ) : (
            'The owner has closed their account'
          )}
        </Muted>
        <Muted>
          {formatCount(salon.service_count, 'service')} · {formatCount(salon.images.length, 'photo')} · Added{' '}
          {formatDate(salon.created_at)}
        </Muted>
        {salon.listing_note && <UserText>Reason: {salon.listing_note}</UserText>}
      </RowDetails>
      <Inline>
        <ButtonLink size="small" variant="ghost" to={paths.salon(salon.id)} aria-label={`View ${salon.name}`}>
          View
        </ButtonLink>
        <SalonDecisions salon={salon} />
      </Inline>
    </Row>
  );
}
