import { byDepositToken, getSharedDeposit, paths } from '@nikhaar/contract';
import { ButtonLink, ErrorState, Muted, PageSpinner, SectionTitle, useT } from '@nikhaar/shared-ui';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { DepositPanel, PageMeta, WATCH_DEPOSIT } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LinkCard } from '../auth/link-card';

function NoDeposit(): ReactNode {
  const t = useT();
  return (
    <>
      <p>{t('This link is not complete. Please open it again from your message.')}</p>
      <ButtonLink size="large" variant="outline" to={paths.myVisits}>
        {t('View Your Appointments')}
      </ButtonLink>
    </>
  );
}

function SharedDeposit({ token }: { token: string }): ReactNode {
  const t = useT();
  const query = useQuery({ ...apiQueryOrNull(getSharedDeposit, { params: { token } }), ...WATCH_DEPOSIT });
  const { data: deposit, error, refetch } = query;
  if (deposit === null) return <NoDeposit />;
  if (!deposit) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
  const [visit] = deposit.visits;
  return (
    <>
      <div>
        <strong>{deposit.salon.name}</strong>
        {visit && <Muted>{t.dateTime(visit.date)}</Muted>}
      </div>
      <DepositPanel deposit={deposit} />
      {visit && (
        <ButtonLink variant="ghost" to={paths.myVisit(visit.id)}>
          {t('View Appointment')}
        </ButtonLink>
      )}
    </>
  );
}

/** Where a message's link to pay leads. It ships with the API that sends the link, so no older remote can break it. */
export function Component(): ReactNode {
  const t = useT();
  const { data } = byDepositToken.safeParse({ token: new URLSearchParams(useLocation().search).get('d') });
  return (
    <LinkCard>
      <PageMeta title={t('Your Deposit')} noindex />
      <SectionTitle as="h1">{t('Your Deposit')}</SectionTitle>
      {data ? <SharedDeposit token={data.token} /> : <NoDeposit />}
    </LinkCard>
  );
}
