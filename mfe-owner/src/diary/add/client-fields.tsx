import { type FieldErrors, listClients, type SalonClient } from '@nikhaar/contract';
import { apiQuery, color, radius, TextField, text } from '@nikhaar/shared-ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { FieldPair } from '../../visits/desk/when-fields';

const PAUSE_MS = 150;
const LEAST_TYPED = 2;
const MOST_SUGGESTED = 3;

const Suggestion = styled.button`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  width: 100%;
  min-height: 44px;
  margin-top: 4px;
  padding: 4px 12px;
  border-radius: ${radius.field};
  background: ${color.blush};
  color: ${color.plum};
  font-size: ${text.small};
  text-align: start;

  strong {
    overflow-wrap: anywhere;
  }

  span {
    text-align: end;
  }
`;

/** Who is coming, as typed. `client_id` is set for as long as a chosen suggestion is left unedited. */
export interface Person {
  name: string;
  phone: string;
  client_id?: number;
}

interface ClientFieldsProps {
  salonId: number;
  person: Person;
  errors: FieldErrors | undefined;
  onChange: (person: Person) => void;
}

export function ClientFields({ salonId, person, errors, onChange }: ClientFieldsProps): ReactNode {
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => nameField.current?.focus(), []);

  const typed = (person.phone || person.name).trim();
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const isSearching = !person.client_id && typed.length >= LEAST_TYPED && search !== '';
  const { data } = useQuery({
    ...apiQuery(listClients, { params: { id: salonId }, query: { search, per_page: MOST_SUGGESTED } }),
    enabled: isSearching,
    placeholderData: keepPreviousData,
  });

  function choose({ id, name, phone_display }: SalonClient): void {
    onChange({ client_id: id, name, phone: phone_display ?? '' });
    nameField.current?.focus();
  }

  return (
    <div>
      <FieldPair>
        <TextField
          ref={nameField}
          label="Name"
          required
          maxLength={80}
          autoComplete="off"
          autoCapitalize="words"
          enterKeyHint="go"
          value={person.name}
          error={errors?.name}
          onChange={(event) => onChange({ name: event.target.value, phone: person.phone })}
        />
        <TextField
          label="Phone (optional)"
          type="tel"
          maxLength={40}
          autoComplete="off"
          value={person.phone}
          error={errors?.phone}
          onChange={(event) => onChange({ name: person.name, phone: event.target.value })}
        />
      </FieldPair>
      <ul aria-label="Matching clients" aria-live="polite">
        {isSearching &&
          data?.items.map((client) => (
            <li key={client.id}>
              <Suggestion type="button" onClick={() => choose(client)}>
                <strong>{client.name}</strong> <span>{client.phone_display ?? 'No phone'}</span>
              </Suggestion>
            </li>
          ))}
      </ul>
    </div>
  );
}
