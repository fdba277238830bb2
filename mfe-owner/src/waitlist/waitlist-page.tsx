import {
  addDays,
  addToWaitlist,
  bookOffer,
  type DeskWaitlistEntry,
  leaveWaitlist,
  listWaitlist,
  OFFER_MINUTES,
  startsOf,
} from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  formatClock,
  formatDateTime,
  formatDay,
  formatTime,
  Muted,
  PageHeader,
  Tag,
  TextField,
} from '@nikhaar/shared-ui';
import { ActionButton, Inline, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { MessageCircle, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { WishDialog } from '../diary/add/wish-dialog';
import { Entry, Narrow, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { whatsAppTo } from '../kit/whatsapp';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { FieldPair } from '../visits/desk/when-fields';

function Waiter({ entry }: { entry: DeskWaitlistEntry }): ReactNode {
  const { id, name, phone, offer, salon_name } = entry;
  const write = useWrite({ refreshOnFailure: true });
  const starts =
    entry.from === entry.to ? 'any time' : [...new Set(startsOf(entry))].map(formatClock).join(' to ');
  const message =
    offer &&
    `Hello ${name}, ${formatDateTime(offer.date)} has come free at ${salon_name}. We are holding it for you until ${formatTime(offer.expires_at)}.`;
  return (
    <Entry aria-label={name}>
      <Words>
        <strong>{name}</strong>
        <Muted>{`${formatDay(entry.date)}, ${starts} · ${entry.services.join(', ')} · ${entry.staff_name ?? 'Anyone'}`}</Muted>
        <Muted>
          {[entry.phone_display, entry.is_online ? 'Joined online' : 'Added at the desk']
            .filter(Boolean)
            .join(' · ')}
        </Muted>
        {offer && (
          <Tag $tone="warning">{`${formatTime(offer.date)} is held for them until ${formatTime(offer.expires_at)}`}</Tag>
        )}
      </Words>
      <Inline>
        {offer && !entry.is_online && (
          <ActionButton
            action={() =>
              write(bookOffer, { params: { id } }, () => toastDone({ title: `${name} is booked` }))
            }
          >
            Book It
          </ActionButton>
        )}
        {message && phone && (
          <ButtonLink
            size="small"
            variant="outline"
            to={whatsAppTo(phone, message)}
            target="_blank"
            rel="noreferrer"
          >
            <MessageCircle />
            WhatsApp
          </ButtonLink>
        )}
        <ActionButton
          variant="ghost"
          aria-label={`Remove ${name}`}
          action={() => write(leaveWaitlist, { params: { id } })}
        >
          Remove
        </ActionButton>
      </Inline>
    </Entry>
  );
}

function AddDialog({ salon, onClose }: { salon: SalonChoice['salon']; onClose: () => void }): ReactNode {
  const write = useWrite();
  const [when, setWhen] = useState({ date: addDays(salon.today.date, 1), from: '', to: '' });
  const field = (name: keyof typeof when): object => ({
    value: when[name],
    onChange: ({ target }: { target: HTMLInputElement }) => setWhen({ ...when, [name]: target.value }),
  });
  const times = { date: when.date, from: when.from || undefined, to: when.to || undefined };
  return (
    <WishDialog
      salonId={salon.id}
      title="Add to the Waitlist"
      submitLabel="Add to Waitlist"
      onSubmit={(wish) => write(addToWaitlist, { params: { id: salon.id }, body: { ...wish, ...times } })}
      onClose={onClose}
    >
      <TextField label="Day" type="date" required {...field('date')} />
      <FieldPair>
        <TextField label="Starting from (optional)" type="time" {...field('from')} />
        <TextField label="And before (optional)" type="time" {...field('to')} />
      </FieldPair>
    </WishDialog>
  );
}

function Waitlist(choice: SalonChoice): ReactNode {
  const query = useQuery({ ...apiQuery(listWaitlist, { params: { id: choice.salon.id } }), ...LIVE });
  const [isAdding, setAdding] = useState(false);
  return (
    <Narrow>
      <PageHeader
        title="Waitlist"
        subtitle={`A time that comes free is held for the first in line for ${OFFER_MINUTES} minutes, and then for the next.`}
      >
        <SalonPicker {...choice} />
        <Button onClick={() => setAdding(true)}>
          <Plus />
          Add Somebody
        </Button>
      </PageHeader>
      <Loaded query={query}>
        {(entries) =>
          entries.length > 0 ? (
            <Card as="ol">
              {entries.map((entry) => (
                <Waiter key={entry.id} entry={entry} />
              ))}
            </Card>
          ) : (
            <EmptyState
              title="Nobody is waiting"
              text="Customers can join when the time that they want is taken."
            />
          )
        }
      </Loaded>
      {isAdding && <AddDialog salon={choice.salon} onClose={() => setAdding(false)} />}
    </Narrow>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Waitlist" noindex />
      <SalonGate title="Waitlist" purpose="keep a waitlist">
        {(choice) => <Waitlist {...choice} />}
      </SalonGate>
    </>
  );
}
