import type { FieldErrors, SalonClient } from '@nikhaar/contract';
import { Button, Muted, TextField } from '@nikhaar/shared-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { ClientMatches } from '../../client-choice/client-matches';
import { Row, Words } from '../../kit/layout';
import { NotesNotice } from '../../kit/notes-notice';
import { FieldPair } from '../../visits/desk/when-fields';

const LEAST_TYPED = 2;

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
        exceptId={client?.id}
        onChoose={(chosen) => change(personOf(chosen))}
      />
      {client && (
        <>
          <Row>
            <Words>
              <Muted>{describeChoice(client, hasNewPhone)}</Muted>
            </Words>
            <Button
              variant="ghost"
              size="small"
              onClick={() => change({ name, phone: hasNewPhone ? phone : '' })}
            >
              Somebody Else
            </Button>
          </Row>
          <NotesNotice clientId={client.id} />
        </>
      )}
    </div>
  );
}
