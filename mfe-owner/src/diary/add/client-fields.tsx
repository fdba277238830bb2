import { type FieldErrors, matchClient, type SalonClient } from '@nikhaar/contract';
import { Button, Muted, Notice, TextField } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { ClientMatches } from '../../client-choice/client-matches';
import { DueNotice } from '../../kit/due-notice';
import { NotesNotice } from '../../kit/notes-notice';
import { FieldPair } from '../../visits/desk/when-fields';

const LEAST_TYPED = 2;
/** No whole number is shorter. */
const SHORTEST_PHONE = 8;

const Below = styled(Stack).attrs({ $gap: 8 })`
  margin-top: 8px;
`;

/** The button drops below words that need the whole line. */
const Choice = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 12px;
  overflow-wrap: anywhere;
`;

/** Who is coming, as typed. A chosen client stays chosen until the name is edited. */
interface Person {
  name: string;
  phone: string;
  client?: SalonClient;
}

export function personOf(client?: SalonClient): Person {
  return { name: client?.name ?? '', phone: client?.phone_display ?? '', client };
}

function describeChoice({ name, phone_display }: SalonClient, hasNewPhone: boolean): string {
  if (!hasNewPhone) return `Booking for your client ${name}.`;
  return phone_display
    ? `This number goes in the notes on ${name}. Messages still go to ${phone_display}.`
    : `This number is added to ${name}.`;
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

  const { name, phone, client } = person;
  const hasNewPhone = phone.trim() !== '' && phone !== client?.phone_display;
  // A number that is typed for a chosen client may already be somebody's.
  const typed = client && !hasNewPhone ? '' : (phone || name).trim();

  // A name and a phone join their client even though nobody was chosen.
  const mayJoin = !client && name.trim() !== '' && phone.trim().length >= SHORTEST_PHONE;
  const match = useQuery({
    ...apiQuery(matchClient, { params: { id: salonId }, query: { name, number: phone } }),
    enabled: mayJoin,
    staleTime: 0,
  });
  const booked = client ?? (mayJoin ? match.data?.client : undefined);

  function change(next: Person): void {
    onChange(next);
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
          value={name}
          error={errors?.name}
          onChange={(event) => onChange({ name: event.target.value, phone })}
        />
        <TextField
          label="Phone (optional)"
          type="tel"
          maxLength={40}
          autoComplete="off"
          value={phone}
          error={errors?.phone}
          onChange={(event) => onChange({ ...person, phone: event.target.value })}
        />
      </FieldPair>
      <ClientMatches
        salonId={salonId}
        typed={typed.length >= LEAST_TYPED ? typed : undefined}
        exceptId={booked?.id}
        onChoose={(chosen) => change(personOf(chosen))}
      />
      {booked && (
        <Below>
          <Choice>
            <Muted>{describeChoice(booked, Boolean(client) && hasNewPhone)}</Muted>
            {client && (
              <Button
                variant="outline"
                size="small"
                onClick={() => change({ name, phone: hasNewPhone ? phone : '' })}
              >
                Somebody Else
              </Button>
            )}
          </Choice>
          <NotesNotice clientId={booked.id} />
          <DueNotice clientId={booked.id} />
        </Below>
      )}
      {mayJoin && match.isLoadingError && (
        <Below>
          <Notice kind="error">We could not check whether this client has notes.</Notice>
        </Below>
      )}
    </div>
  );
}
