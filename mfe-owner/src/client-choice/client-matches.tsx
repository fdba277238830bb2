import { listClients, type SalonClient } from '@nikhaar/contract';
import { color, errorMessage, Muted, radius, text } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { describeClient } from './describe-client';

const PAUSE_MS = 150;
const MOST_SHOWN = 10;

const List = styled.ul`
  max-height: 210px;
  overflow-y: auto;
`;

const Match = styled.button`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  margin-top: 4px;
  padding: 4px 12px;
  border-radius: ${radius.field};
  outline-offset: -3px;
  background: ${color.blush};
  color: ${color.plum};
  font-size: ${text.small};
  text-align: start;
  overflow-wrap: anywhere;

  em {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

interface ClientMatchesProps {
  salonId: number;
  /** What was typed. Without it, nobody is listed. */
  typed: string | undefined;
  exceptId?: number;
  /** Shown when nobody matches. */
  nobody?: string;
  onChoose: (client: SalonClient) => void;
}

/** The clients that match what is being typed, each a button. */
export function ClientMatches({ salonId, typed, exceptId, nobody, onChoose }: ClientMatchesProps): ReactNode {
  const [search, setSearch] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const isSearching = typed !== undefined && search !== undefined;
  const { data, error } = useQuery({
    ...apiQuery(listClients, { params: { id: salonId }, query: { search, per_page: MOST_SHOWN } }),
    enabled: isSearching,
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
  const clients = isSearching ? data?.items.filter(({ id }) => id !== exceptId) : undefined;
  const remark = isSearching && error ? errorMessage(error) : clients?.length === 0 && nobody;

  return (
    <div aria-live="polite">
      <List aria-label="Matching clients">
        {clients?.map((client) => (
          <li key={client.id}>
            <Match type="button" onClick={() => onChoose(client)}>
              <strong>{client.name}</strong> <span>{describeClient(client)}</span>{' '}
              {client.notes && <em>{client.notes}</em>}
            </Match>
          </li>
        ))}
      </List>
      {remark && <Muted>{remark}</Muted>}
    </div>
  );
}
