import { dayOf, paths, type Visit } from '@nikhaar/contract';
import { Avatar, color, formatRelativeDay, formatTime, Muted, TextLink, text } from '@nikhaar/shared-ui';
import { StatusBadge } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const List = styled.ul`
  font-size: ${text.small};

  li {
    display: grid;
    grid-template: 'avatar who who view' 'avatar when status status' / auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 4px 12px;
    padding-block: 10px;
    overflow-wrap: anywhere;

    @media (min-width: 1280px) {
      grid-template: 'avatar who when status view' / auto minmax(0, 1fr) auto 112px auto;
    }
  }

  li + li {
    border-top: 1px solid ${color.line};
  }
`;

const Cell = styled.div<{ $area: string }>`
  grid-area: ${({ $area }) => $area};
`;

function describe({ items, salon }: Visit, withSalon: boolean): string {
  const members = new Set(items.map((item) => item.staff_name));
  const parts = [items.map((item) => item.name).join(', '), [...members].join(', ')];
  return (withSalon ? [...parts, salon.name] : parts).join(' · ');
}

export function VisitLines({
  visits,
  withSalon,
}: {
  visits: readonly Visit[];
  withSalon: boolean;
}): ReactNode {
  const today = dayOf(Date.now());
  return (
    <List>
      {visits.map((visit) => (
        <li key={visit.id}>
          <Cell $area="avatar">
            <Avatar name={visit.client_name} size={36} />
          </Cell>
          <Cell $area="who">
            <strong>{visit.client_name}</strong>
            <Muted>{describe(visit, withSalon)}</Muted>
          </Cell>
          <Cell $area="when">
            {formatRelativeDay(dayOf(Date.parse(visit.date)), today)}, {formatTime(visit.date)}
          </Cell>
          <Cell $area="status">
            <StatusBadge status={visit.status} label={visit.cancelled_late ? 'Late cancel' : undefined} />
          </Cell>
          <Cell $area="view">
            <TextLink to={paths.ownerVisit(visit.id)} aria-label={`View ${visit.client_name}'s appointment`}>
              View
            </TextLink>
          </Cell>
        </li>
      ))}
    </List>
  );
}
