import {
  getParty,
  HOLDING_STATUSES,
  OPEN_STATUSES,
  type Party,
  paths,
  setPartyStatus,
  type Visit,
} from '@nikhaar/contract';
import {
  BackLink,
  Button,
  ButtonLink,
  Card,
  ConfirmDialog,
  EmptyState,
  formatCount,
  formatDateTime,
  formatPrice,
  Muted,
  Notice,
  PageHeader,
  TextLink,
} from '@nikhaar/shared-ui';
import { Stack, useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, LIVE } from '@nikhaar/shared-ui/data';
import { MovePartyDialog, PageMeta, PartyTimeline, StatusBadge, stageLabel } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock, Check, ReceiptIndianRupee, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { servicesOf } from '../kit/describe-visit';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';

function Actions({ party, open }: { party: Party; open: Visit[] }): ReactNode {
  const [dialog, setDialog] = useState<'move' | 'cancel'>();
  const close = (): void => setDialog(undefined);
  const change = useChange(
    (write, status: 'confirmed' | 'cancelled') =>
      write(setPartyStatus, { params: { id: party.id }, body: { status } }),
    {
      done: { title: 'Party updated' },
      onSettled: close,
    },
  );
  const requests = open.filter(({ status }) => status === 'pending');
  const salon = open[0]?.salon_id;
  return (
    <>
      {requests.length > 0 && (
        <Button busy={change.isPending} onClick={() => change.mutate('confirmed')}>
          <Check />
          {requests.some(({ deposit_due_at }) => deposit_due_at)
            ? 'Waive Deposit and Confirm'
            : 'Confirm Everyone'}
        </Button>
      )}
      <ButtonLink
        variant={requests.length > 0 ? 'outline' : undefined}
        to={paths.newSale({ salon, visit: open.map(({ id }) => id).join() })}
      >
        <ReceiptIndianRupee />
        One Bill
      </ButtonLink>
      <Button variant="outline" onClick={() => setDialog('move')}>
        <CalendarClock />
        Move Everyone
      </Button>
      <Button variant="outline" onClick={() => setDialog('cancel')}>
        <X />
        {requests.length > 0 ? 'Decline' : 'Cancel Everyone'}
      </Button>
      {dialog === 'move' && <MovePartyDialog party={party} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'cancel'}
        title="Cancel the whole party?"
        confirmLabel="Cancel Everyone"
        cancelLabel="Keep Them"
        danger
        busy={change.isPending}
        onConfirm={() => change.mutate('cancelled')}
        onClose={close}
      >
        <p>
          This cancels {formatCount(open.length, 'appointment')}, and cannot be undone. A deposit that was
          paid goes back.
        </p>
      </ConfirmDialog>
    </>
  );
}

function PartyView({ party }: { party: Party }): ReactNode {
  const { visits } = party;
  const lead = visits[0] as Party['visits'][number];
  const coming = visits.filter(({ status }) => HOLDING_STATUSES.includes(status));
  const open = visits.filter(({ status }) => OPEN_STATUSES.includes(status));
  return (
    <>
      <PageHeader
        title={`Party of ${lead.for_name}`}
        subtitle={`Ready by ${formatDateTime(party.ready_by)} at ${lead.salon.name}`}
      >
        {open.length > 0 && <Actions party={party} open={open} />}
      </PageHeader>
      <Stack>
        {open.some(({ status, deposit_amount }) => status === 'pending' && deposit_amount) && (
          <Notice title="A deposit was asked for this party">
            <TextLink to={paths.deposits(lead.salon_id)}>See whether there is a payment to check</TextLink>
          </Notice>
        )}
        {coming.length > 0 && (
          <Card>
            <PartyTimeline guests={coming} readyBy={party.ready_by} />
          </Card>
        )}
        <Section
          title="Guests"
          text={[formatPrice(party.total_price, party.price_from), lead.client_phone_display, lead.note]
            .filter(Boolean)
            .join(' · ')}
        >
          <ul>
            {visits.map((visit) => (
              <Entry key={visit.id}>
                <Words>
                  <TextLink to={paths.ownerVisit(visit.id)}>{visit.for_name}</TextLink>
                  <Muted>{`${servicesOf(visit)} · ${formatPrice(visit.total_price, visit.price_from)}`}</Muted>
                </Words>
                <StatusBadge status={visit.status} label={stageLabel(visit)} />
              </Entry>
            ))}
          </ul>
        </Section>
      </Stack>
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({ ...apiQueryOrNull(getParty, { params: { id } }), ...LIVE });
  return (
    <>
      <PageMeta title="Party" noindex />
      <BackLink to={paths.ownerVisits}>All appointments</BackLink>
      <Loaded query={query}>
        {(party) =>
          party ? (
            <PartyView party={party} />
          ) : (
            <EmptyState titleAs="h1" title="Party not found" text="None of your salons has this party." />
          )
        }
      </Loaded>
    </>
  );
}
