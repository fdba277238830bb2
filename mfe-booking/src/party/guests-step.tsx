import { MAX_PARTY_GUESTS } from '@nikhaar/contract';
import { Avatar, Button, color, IconButton, Muted, TextField, text, useT } from '@nikhaar/shared-ui';
import type { GuestPlan } from '@nikhaar/shared-ui/salon';
import { Pencil, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Step } from '../book/step';
import { type Offer, ServicesDialog } from './services-dialog';
import type { Guest, Wishes } from './use-wishes';

const Entry = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 6px 10px;

  & + & {
    margin-top: 14px;
    padding-top: 14px;
    border-top: 1px solid ${color.line};
  }

  > :first-child {
    margin-top: 4px;
  }
`;

const Lines = styled.ul`
  grid-column: 2 / -1;
  font-size: ${text.small};

  li {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding-block: 1px;
  }

  li > :nth-child(2) {
    flex: none;
  }
`;

interface GuestsStepProps {
  wishes: Wishes;
  offers: readonly Offer[];
  /** For the prices, once there is a plan for these guests. */
  planned?: readonly GuestPlan[];
  errors?: readonly (string | undefined)[];
}

export function GuestsStep({
  wishes: { guests, change, labelOf },
  offers,
  planned,
  errors,
}: GuestsStepProps): ReactNode {
  const t = useT();
  const [editing, setEditing] = useState<number>();
  const put = (at: number, guest: Partial<Guest>): void => {
    const next = [...guests];
    next[at] = { name: '', ids: [], ...guests[at], ...guest };
    change({ guests: next });
  };

  function entry({ name, ids }: Guest, at: number): ReactNode {
    const plan = planned?.[at];
    return (
      <Entry key={at}>
        <Avatar name={name || String(at + 1)} size={36} />
        <TextField
          label={null}
          aria-label={t('Name of guest {number}', { number: at + 1 })}
          placeholder={t('Name of guest {number}', { number: at + 1 })}
          hint={at === 0 && guests.length > 1 && t('Finishes last, where the plan allows')}
          autoComplete="off"
          autoCapitalize="words"
          maxLength={80}
          value={name}
          error={errors?.[at]}
          onChange={({ target }) => put(at, { name: target.value })}
        />
        <IconButton
          variant="ghost"
          label={t('Services for {name}', { name: labelOf(at) })}
          onClick={() => setEditing(at)}
        >
          <Pencil />
        </IconButton>
        <Lines>
          {ids.map((id, position) => {
            const item = plan?.items[position];
            return (
              <li key={id}>
                <span>{offers.find((offer) => offer.id === id)?.name}</span>{' '}
                {item && <Muted as="span">{t.price(item.price, item.price_from)}</Muted>}
              </li>
            );
          })}
        </Lines>
      </Entry>
    );
  }

  return (
    <Step
      number={2}
      title={t('Guests')}
      aside={
        guests.length > 0 && t('{count, plural, one {# person} other {# people}}', { count: guests.length })
      }
    >
      {guests.length > 0 ? (
        <ul>{guests.map(entry)}</ul>
      ) : (
        <Muted>{t('Start with the bride, or whoever should be ready last.')}</Muted>
      )}
      {guests.length < MAX_PARTY_GUESTS ? (
        <Button
          variant={guests.length > 0 ? 'outline' : undefined}
          fullWidth
          onClick={() => setEditing(guests.length)}
        >
          <UserPlus />
          {t('Add a Guest')}
        </Button>
      ) : (
        <Muted>
          {t('For more than {most} guests, book a second party or call the salon.', {
            most: MAX_PARTY_GUESTS,
          })}
        </Muted>
      )}
      {editing !== undefined && (
        <ServicesDialog
          name={labelOf(editing)}
          offers={offers}
          // Guests after the first mostly want what the one before them does.
          chosen={guests[editing]?.ids ?? (editing > 1 ? guests[editing - 1]?.ids : undefined) ?? []}
          onSave={(ids) => {
            put(editing, { ids });
            setEditing(undefined);
          }}
          onRemove={
            guests[editing] &&
            ((): void => {
              change({ guests: guests.filter((_, at) => at !== editing) });
              setEditing(undefined);
            })
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </Step>
  );
}
