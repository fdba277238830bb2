import { type MySalon, paths } from '@nikhaar/contract';
import { ButtonLink, color, EmptyState, Muted, Rating, radius, TextLink, text } from '@nikhaar/shared-ui';
import { Inline, ListingTag } from '@nikhaar/shared-ui/dashboard';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Panel } from '../reports/panel';
import { publicLinkLabel } from '../salons/listing-status';

const SHOWN = 3;

const Entry = styled.li`
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: 12px;
  padding-block: 8px 16px;
  font-size: ${text.small};
  overflow-wrap: anywhere;

  & + & {
    padding-top: 16px;
    border-top: 1px solid ${color.line};
  }

  &:last-child {
    padding-bottom: 0;
  }

  img {
    aspect-ratio: 4 / 3;
    border-radius: ${radius.block};
  }
`;

const Links = styled(Inline)`
  grid-column: 1 / -1;
  justify-content: space-between;
`;

function SalonEntry({ salon }: { salon: MySalon }): ReactNode {
  const isOwner = salon.role === 'owner';
  return (
    <Entry>
      <SalonImage salonId={salon.id} image={salon.images[0]} />
      <div>
        <strong>{salon.name}</strong>
        <Muted>{salon.city}</Muted>
        {salon.is_active ? (
          <Rating rating={salon.rating} count={salon.review_count} />
        ) : (
          <ListingTag salon={salon} />
        )}
      </div>
      <Links>
        <ButtonLink
          size="small"
          variant="outline"
          to={isOwner ? paths.ownerSalon(salon.id) : paths.diary({ salon: salon.id })}
        >
          {isOwner ? 'Manage' : 'Diary'}
        </ButtonLink>
        <TextLink to={paths.salon(salon.id)}>{publicLinkLabel(salon)}</TextLink>
      </Links>
    </Entry>
  );
}

export function YourSalons({ salons }: { salons: readonly MySalon[] }): ReactNode {
  const viewAll = salons.length > SHOWN && <TextLink to={paths.ownerSalons}>View All</TextLink>;
  return (
    <Panel title="Your Salons" action={viewAll}>
      {salons.length === 0 ? (
        <EmptyState titleAs="h3" title="No salons yet">
          <ButtonLink variant="outline" to={paths.newSalon}>
            Add Your First Salon
          </ButtonLink>
        </EmptyState>
      ) : (
        <ul>
          {salons.slice(0, SHOWN).map((salon) => (
            <SalonEntry key={salon.id} salon={salon} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
