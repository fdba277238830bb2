import { leaveWaitlist, OFFER_MINUTES, paths, startsOf, type WaitlistEntry } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  Muted,
  Notice,
  PageHeader,
  PageSpinner,
  TextLink,
  useT,
} from '@nikhaar/shared-ui';
import { Row, RowDetails, Stack } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Offers, waitlistQuery } from './offers';

function Entry({ entry }: { entry: WaitlistEntry }): ReactNode {
  const t = useT();
  const write = useWrite();
  const leave = useMutation({ mutationFn: () => write(leaveWaitlist, { params: { id: entry.id } }) });
  const starts =
    entry.from === entry.to ? t('Any time') : [...new Set(startsOf(entry))].map(t.clock).join(' - ');
  return (
    <Card as="li">
      <Row>
        <RowDetails>
          <strong>
            {t.day(entry.date)} · {starts}
          </strong>
          <Muted>
            {entry.services.join(', ')} · {entry.staff_name ?? t('Any professional')}
          </Muted>
          <TextLink to={paths.salon(entry.salon_id)}>{entry.salon_name}</TextLink>
        </RowDetails>
        <Button variant="outline" size="small" busy={leave.isPending} onClick={() => leave.mutate()}>
          {t('Leave the Waitlist')}
        </Button>
      </Row>
      {leave.error && <Notice kind="error">{t.error(leave.error)}</Notice>}
    </Card>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { data: entries, error, refetch } = useQuery(waitlistQuery);

  function content(): ReactNode {
    if (!entries) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
    if (entries.length === 0) {
      return (
        <EmptyState
          title={t('You are not waiting for anything')}
          text={t('When the time that you want is taken, the booking page offers its waitlist.')}
        >
          <ButtonLink to={paths.findSalons()}>{t('Find Salons')}</ButtonLink>
        </EmptyState>
      );
    }
    return (
      <Stack as="ul">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </Stack>
    );
  }
  return (
    <>
      <PageMeta title={t('Waitlist')} noindex />
      <PageHeader
        title={t('Waitlist')}
        subtitle={t(
          'If a time comes free, we tell you and hold it for {minutes} minutes. First come, first served.',
          { minutes: OFFER_MINUTES },
        )}
      />
      <Offers />
      {content()}
    </>
  );
}
