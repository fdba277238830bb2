import { listReminders, markReminded, paths, type Reminder } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  Checkbox,
  EmptyState,
  formatTime,
  Muted,
  PageHeader,
  Tag,
} from '@nikhaar/shared-ui';
import { Inline, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useMutation, useQuery } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Entry, Narrow, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';

const TITLE = "Tomorrow's Reminders";

function ReminderEntry({ reminder }: { reminder: Reminder }): ReactNode {
  const { id, date, client_name, services, phone_display, whatsapp_url, sent_by_site, coming } = reminder;
  const write = useWrite();
  const tick = useMutation({
    mutationFn: (reminded: boolean) => write(markReminded, { params: { id }, body: { reminded } }),
    onError: (error) => toastFailure(error, { title: `${client_name} was not ticked off` }),
  });
  const reminded = tick.isPending ? tick.variables : reminder.reminded;
  return (
    <Entry>
      <Words>
        <Inline>
          <strong>{`${formatTime(date)} · ${client_name}`}</strong>
          {coming && <Tag $tone="success">Coming</Tag>}
          {sent_by_site && !coming && <Tag $tone="neutral">Sent automatically</Tag>}
        </Inline>
        <Muted>{`${services} · ${phone_display ?? 'No phone'}`}</Muted>
      </Words>
      <Checkbox
        label="Reminded"
        aria-label={`Reminded ${client_name}`}
        checked={reminded}
        onChange={({ target }) => tick.mutate(target.checked)}
      />
      {whatsapp_url && (
        <ButtonLink
          variant={reminded || sent_by_site ? 'outline' : undefined}
          to={whatsapp_url}
          target="_blank"
          rel="noreferrer"
          aria-label={`WhatsApp ${client_name}`}
          onClick={() => tick.mutate(true)}
        >
          <MessageCircle />
          WhatsApp
        </ButtonLink>
      )}
    </Entry>
  );
}

function Reminders(choice: SalonChoice): ReactNode {
  const { id } = choice.salon;
  const query = useQuery({ ...apiQuery(listReminders, { params: { id } }), ...LIVE });
  return (
    <Narrow>
      <PageHeader
        title={TITLE}
        subtitle="Each button opens WhatsApp with the message ready, and ticks it off."
      >
        <SalonPicker {...choice} />
      </PageHeader>
      <Loaded query={query}>
        {(reminders) =>
          reminders.length > 0 ? (
            <Card as="ul">
              {reminders.map((reminder) => (
                <ReminderEntry key={reminder.id} reminder={reminder} />
              ))}
            </Card>
          ) : (
            <EmptyState title="Nobody to remind" text="Tomorrow has no confirmed appointments yet.">
              <ButtonLink to={paths.diary({ salon: id })}>Open Diary</ButtonLink>
            </EmptyState>
          )
        }
      </Loaded>
    </Narrow>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <SalonGate title={TITLE} purpose="remind clients">
        {(choice) => <Reminders {...choice} />}
      </SalonGate>
    </>
  );
}
