import { type Day, dayOf, listMySalons, type MySalon, paths } from '@nikhaar/contract';
import { ButtonLink, ErrorState, formatDay, PageHeader, PageSpinner } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '../reports/panel';
import { AccountDetails } from './account-details';
import { Alerts } from './alerts';
import { Checklist } from './checklist';
import { Decisions } from './decisions';
import { QuickActions } from './quick-actions';
import { RecentVisits } from './recent-visits';
import { RevenuePanel } from './revenue-panel';
import { isBeingSetUp } from './setup-steps';
import { Totals } from './totals';
import { YourSalons } from './your-salons';

const Columns = styled(Stack)`
  @media (min-width: 1100px) {
    grid-template-columns: minmax(0, 1fr) 310px;
  }
`;

const ownsAny = (salons: readonly MySalon[]): boolean => salons.some((salon) => salon.role === 'owner');

function Overview({ salons, today }: { salons: MySalon[]; today: Day }): ReactNode {
  const hasSalon = salons.length > 0;
  const isDesk = hasSalon && !ownsAny(salons);
  const unready = salons.find(isBeingSetUp);

  return (
    <Stack>
      <Alerts salons={salons} />
      {(unready || !hasSalon) && <Checklist salon={unready} />}
      <Totals salons={salons} isDesk={isDesk} />
      <Columns>
        {ownsAny(salons) ? (
          <RevenuePanel today={today} />
        ) : (
          hasSalon && <RecentVisits withSalon={salons.length > 1} />
        )}
        {!isDesk && <YourSalons salons={salons} />}
        {ownsAny(salons) && <RecentVisits withSalon={salons.length > 1} />}
        <QuickActions isDesk={isDesk} />
      </Columns>
      {isDesk && <YourSalons salons={salons} />}
      <Decisions salons={salons} />
      <AccountDetails />
    </Stack>
  );
}

export function Component(): ReactNode {
  // An admin's decision should show as soon as the owner looks again.
  const {
    data: salons,
    error,
    refetch,
  } = useQuery({ ...apiQuery(listMySalons), staleTime: 0, refetchOnWindowFocus: true });
  const today = dayOf(Date.now());

  return (
    <>
      <PageMeta title="Dashboard" noindex />
      <PageHeader title="Dashboard" subtitle={formatDay(today, 'EEE, d MMM yyyy')}>
        {salons && ownsAny(salons) && (
          <ButtonLink to={paths.newService}>
            <Plus />
            Add Service
          </ButtonLink>
        )}
      </PageHeader>
      {salons && <Overview salons={salons} today={today} />}
      {!salons && (error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />)}
    </>
  );
}
