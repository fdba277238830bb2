import {
  dayOf,
  formatBirthday,
  formatDay,
  type ListedClient,
  type MySalon,
  paths,
  recordClientMessage,
} from '@nikhaar/contract';
import {
  Avatar,
  Card,
  color,
  formatCount,
  formatDate,
  formatRupees,
  Muted,
  media,
  size,
  Tag,
} from '@nikhaar/shared-ui';
import { Inline, onFirstClick, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { whatsAppTo } from '../kit/whatsapp';
import { readyMessage, reasonFor } from './ready-message';
import type { View } from './views';

const Line = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 56px;

  & + & {
    border-top: 1px solid ${color.line};
  }

  a {
    display: grid;
    align-items: center;
    outline-offset: -4px;

    ${media.hover} {
      &:hover {
        background: ${color.ivory};
      }
    }
  }
`;

const Record = styled(Link)`
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 12px;
  padding: 12px 4px 12px ${size.gutter};
  overflow-wrap: anywhere;

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr) auto;

    > :first-child {
      display: none;
    }
  }
`;

const Message = styled.a`
  justify-items: center;
  color: ${color.confirmed};
`;

const Totals = styled.div`
  text-align: end;
  font-variant-numeric: tabular-nums;
`;

interface ClientRowProps {
  client: ListedClient;
  salon: MySalon;
  view: View;
  /** The rows are still the last view's, so this one's message may not be true of them. */
  isStale: boolean;
}

function MessageLink({ client, salon, view }: ClientRowProps): ReactNode {
  const write = useWrite();
  const reason = reasonFor(client, view);
  function record(): void {
    write(recordClientMessage, { params: { id: client.id }, body: { reason } }).catch((error: unknown) =>
      toastFailure(error, { title: 'The message was not noted on the list' }),
    );
  }
  return (
    <Message
      href={whatsAppTo(client.phone, readyMessage(client, reason, salon, dayOf(Date.now())))}
      target="_blank"
      rel="noreferrer"
      aria-label={`WhatsApp ${client.name}`}
      title="Open a WhatsApp message"
      onClick={onFirstClick(record)}
    >
      <MessageCircle size={22} />
    </Message>
  );
}

function Tags({ client, view: { filters, sort } }: ClientRowProps): ReactNode {
  const { no_show_count, due, birthday, next_expiry, last_message } = client;
  return (
    <>
      {no_show_count > 0 && <Tag $tone="warning">{formatCount(no_show_count, 'no-show')}</Tag>}{' '}
      {due > 0 && <Tag $tone="warning">{formatRupees(due)} due</Tag>}{' '}
      {birthday && (filters.birthday_within !== undefined || sort === 'birthday') && (
        <Tag $tone="brand">Birthday {formatBirthday(birthday)}</Tag>
      )}{' '}
      {next_expiry && (filters.expiring_within !== undefined || sort === 'expiring') && (
        <Tag $tone="brand">Package ends {formatDay(next_expiry.expires_on, 'd MMM yyyy')}</Tag>
      )}{' '}
      {last_message && <Tag $tone="neutral">Messaged {formatDate(last_message.opened_at, 'd MMM')}</Tag>}{' '}
      {last_message?.came_back && (
        <Tag $tone="success">{last_message.came_back === 'visited' ? 'Came back' : 'Booked since'}</Tag>
      )}
    </>
  );
}

function ClientRow(props: ClientRowProps): ReactNode {
  const { id, name, phone, phone_display, last_seen_on, visit_count, spend } = props.client;
  return (
    <Line>
      <Record to={paths.ownerClient(id)}>
        <Avatar name={name} />
        <div>
          <Inline>
            <strong>{name}</strong> <Tags {...props} />
          </Inline>
          <Inline>
            <Muted>{phone_display ?? 'No phone'}</Muted>
            {last_seen_on && <Muted>Last seen {formatDay(last_seen_on, 'd MMM yyyy')}</Muted>}
          </Inline>
        </div>
        <Totals>
          {visit_count + spend > 0 && <strong>{formatRupees(spend)}</strong>}
          {(visit_count > 0 || !last_seen_on) && (
            <Muted>{visit_count > 0 ? formatCount(visit_count, 'visit') : 'No visits yet'}</Muted>
          )}
        </Totals>
      </Record>
      {phone && !props.isStale && <MessageLink {...props} />}
    </Line>
  );
}

export function ClientList({
  clients,
  ...shared
}: Omit<ClientRowProps, 'client'> & { clients: ListedClient[] }): ReactNode {
  return (
    <Card $flush>
      <ul aria-label="Clients">
        {clients.map((client) => (
          <ClientRow key={client.id} client={client} {...shared} />
        ))}
      </ul>
    </Card>
  );
}
