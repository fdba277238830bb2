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
  CardTitle,
  ConfirmDialog,
  EmptyState,
  ErrorState,
  Muted,
  Notice,
  PageHeader,
  PageSpinner,
  TextLink,
  useT,
  WhatsAppButton,
} from '@nikhaar/shared-ui';
import { Row, RowDetails, Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, LIVE, useWrite } from '@nikhaar/shared-ui/data';
import {
  directionsTo,
  MovePartyDialog,
  PageMeta,
  PartyArrivals,
  PartyTimeline,
} from '@nikhaar/shared-ui/salon';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CalendarClock, Navigation, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { Total } from '../kit/facts';
import { VisitDeposit } from '../visits/visit-deposit';
import { Buttons } from '../visits/visit-details';
import { CustomerStatus } from '../visits/visit-row';

function Changes({ party, open, now }: { party: Party; open: Visit[]; now: number }): ReactNode {
  const t = useT();
  const [dialog, setDialog] = useState<'move' | 'cancel'>();
  const close = (): void => setDialog(undefined);
  const write = useWrite({ refreshOnFailure: true });
  const cancel = useMutation({
    mutationFn: () =>
      write(setPartyStatus, { params: { id: party.id }, body: { status: 'cancelled' } }, close),
  });
  const isPastCutoff = open.some(({ cutoff_at }) => now > Date.parse(cutoff_at));
  const mayLoseDeposit = isPastCutoff && open.some(({ status }) => status === 'confirmed');

  return (
    <>
      {!isPastCutoff && (
        <Button variant="outline" onClick={() => setDialog('move')}>
          <CalendarClock />
          {t('Move Everyone')}
        </Button>
      )}
      <Button variant="outline" onClick={() => setDialog('cancel')}>
        <X />
        {t('Cancel for Everyone')}
      </Button>
      {dialog === 'move' && <MovePartyDialog party={party} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'cancel'}
        title={t('Cancel for the whole party?')}
        confirmLabel={t('Yes, cancel it')}
        cancelLabel={t('Keep it')}
        danger
        busy={cancel.isPending}
        onConfirm={() => cancel.mutate()}
        onClose={close}
      >
        {t('All of these times will be offered to others. To cancel for one guest, open their appointment.')}
        {open.some(({ deposit_amount }) => deposit_amount) &&
          ` ${mayLoseDeposit ? t('The salon may keep any deposit that you paid.') : t('Any deposit that you paid is returned.')}`}
        {cancel.error && <Notice kind="error">{t.error(cancel.error)}</Notice>}
      </ConfirmDialog>
    </>
  );
}

function PartyView({ party, now }: { party: Party; now: number }): ReactNode {
  const t = useT();
  const { visits } = party;
  const { salon } = visits[0] as Visit;
  const coming = visits.filter(({ status }) => HOLDING_STATUSES.includes(status));
  const open = visits.filter(({ status }) => OPEN_STATUSES.includes(status));
  const withDeposit = [...open, ...visits].find(({ deposit_amount }) => deposit_amount);
  const isRequest = open.some(({ status, deposit_due_at }) => status === 'pending' && !deposit_due_at);
  const times = [
    `${salon.name}, ${t.date(party.starts_at, 'EEE, d MMM')}`,
    ...coming.map(({ for_name, date }) =>
      t('{name}: please come at {time}', { name: for_name, time: t.time(date) }),
    ),
    directionsTo(salon),
  ];

  return (
    <>
      <PageHeader
        title={t('Your Party')}
        subtitle={`${salon.name} · ${t.date(party.starts_at, 'EEE, d MMM yyyy')}`}
      />
      <Stack>
        {visits.every(({ status }) => status === 'cancelled') && (
          <Notice kind="warning" title={t('This booking is cancelled for everyone')}>
            <TextLink to={`tel:${salon.phone}`}>
              {t('Call {phone_display}', { phone_display: salon.phone_display })}
            </TextLink>
          </Notice>
        )}
        {withDeposit && (
          <Card>
            <VisitDeposit id={withDeposit.id} />
          </Card>
        )}
        {isRequest && (
          <Notice kind="warning" title={t('Waiting for the salon to confirm')}>
            {t('Your time is held meanwhile.')}
          </Notice>
        )}
        {coming.length > 0 && (
          <Card>
            <Stack>
              <PartyTimeline guests={coming} readyBy={party.ready_by} />
              <PartyArrivals guests={coming} />
              <Buttons>
                <WhatsAppButton message={times.join('\n')} />
                <ButtonLink variant="outline" to={directionsTo(salon)} target="_blank" rel="noopener">
                  <Navigation />
                  {t('Directions')}
                </ButtonLink>
                {open.length > 0 && open.every(({ date }) => now < Date.parse(date)) && (
                  <Changes {...{ party, open, now }} />
                )}
              </Buttons>
            </Stack>
          </Card>
        )}
        <Card as="section">
          <Stack>
            <CardTitle>{t('Guests')}</CardTitle>
            {visits.map((visit) => (
              <Row key={visit.id}>
                <RowDetails>
                  <TextLink to={paths.myVisit(visit.id)}>{visit.for_name}</TextLink>
                  <Muted>
                    {visit.items.map(({ name }) => name).join(', ')} ·{' '}
                    {t.price(visit.total_price, visit.price_from)}
                  </Muted>
                </RowDetails>
                <CustomerStatus visit={visit} />
              </Row>
            ))}
            {coming.length > 0 && <Total amount={party.total_price} isFrom={party.price_from} />}
          </Stack>
        </Card>
      </Stack>
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  const {
    data: party,
    error,
    refetch,
    dataUpdatedAt,
  } = useQuery({ ...apiQueryOrNull(getParty, { params: { id } }), ...LIVE });

  function content(): ReactNode {
    if (party) return <PartyView party={party} now={dataUpdatedAt} />;
    if (party === null)
      return (
        <EmptyState
          titleAs="h1"
          title={t('Appointment not found')}
          text={t('It may have been booked from another account.')}
        />
      );
    return error ? <ErrorState titleAs="h1" error={error} onRetry={refetch} /> : <PageSpinner />;
  }
  return (
    <>
      <PageMeta title={t('Your Party')} noindex />
      <BackLink to={paths.myVisits}>{t('All appointments')}</BackLink>
      {content()}
    </>
  );
}
