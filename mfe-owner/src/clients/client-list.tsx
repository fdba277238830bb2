import { paths, type SalonClient } from '@nikhaar/contract';
import { Avatar, Card, formatCount, formatDate, formatRupees, Muted, media, Tag } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { LinkRows } from '../kit/link-rows';

const Rows = styled(LinkRows)`
  a {
    grid-template-columns: auto minmax(0, 1fr) auto;

    ${media.desktop} {
      grid-template-columns: auto minmax(0, 1fr) 190px 110px;
    }
  }
`;

const LastVisit = styled(Muted)`
  ${media.belowDesktop} {
    display: none;
  }
`;

const Totals = styled.div`
  text-align: end;
  font-variant-numeric: tabular-nums;
`;

export function ClientList({ clients }: { clients: SalonClient[] }): ReactNode {
  return (
    <Card $flush>
      <Rows aria-label="Clients">
        {clients.map((client) => (
          <li key={client.id}>
            <Link to={paths.ownerClient(client.id)}>
              <Avatar name={client.name} />
              <div>
                <strong>{client.name}</strong>{' '}
                {client.no_show_count > 0 && (
                  <Tag $tone="warning">{formatCount(client.no_show_count, 'no-show')}</Tag>
                )}{' '}
                {client.due > 0 && <Tag $tone="warning">{formatRupees(client.due)} due</Tag>}
                <Muted>{client.phone_display ?? 'No phone'}</Muted>
              </div>
              <LastVisit>
                {client.last_visit_at && `Last visit ${formatDate(client.last_visit_at)}`}
              </LastVisit>
              <Totals>
                {client.visit_count + client.spend > 0 && <strong>{formatRupees(client.spend)}</strong>}
                <Muted>
                  {client.visit_count > 0 ? formatCount(client.visit_count, 'visit') : 'No visits yet'}
                </Muted>
              </Totals>
            </Link>
          </li>
        ))}
      </Rows>
    </Card>
  );
}
