import { dayOf, listMySalons, type MySalon } from '@nikhaar/contract';
import { ErrorState, PageSpinner } from '@nikhaar/shared-ui';
import { ThisDevice } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useNow } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Headed } from '../kit/headed';
import { Stack } from '../reports/panel';
import { useSalonChoice } from '../salon-choice/use-salon-choice';
import { AccountDetails } from './account-details';
import { Alerts } from './alerts';
import { Checklist } from './checklist';
import { Decisions } from './decisions';
import { QuickActions } from './quick-actions';
import { RecentVisits } from './recent-visits';
import { RevenuePanel } from './revenue-panel';
import { isBeingSetUp } from './setup-steps';
import { Today } from './today';
import { TodayHeader } from './today-header';
import { Totals } from './totals';
import { YourSalons } from './your-salons';

const Columns = styled(Stack)`
  @media (min-width: 1100px) {
    grid-template-columns: minmax(0, 1fr) 310px;
  }
`;

const ownsAny = (salons: readonly MySalon[]): boolean => salons.some((salon) => salon.role === 'owner');

interface OverviewProps {
  salons: MySalon[];
  /** The one whose day is shown. */
  salon: MySalon | undefined;
  now: number;
}

function Overview({ salons, salon, now }: OverviewProps): ReactNode {
  const hasSalon = salons.length > 0;
  const isDesk = hasSalon && !ownsAny(salons);
  const unready = salons.find(isBeingSetUp);

  return (
    <Stack>
      <Alerts salons={salons} />
      {(unready || !hasSalon) && <Checklist salon={unready} />}
      {salon && <Today key={salon.id} salon={salon} now={now} />}
      <Headed title="Your Business">
        <Totals salons={salons} isDesk={isDesk} />
      </Headed>
      <Columns>
        {ownsAny(salons) ? (
          <RevenuePanel today={dayOf(now)} />
        ) : (
          hasSalon && <RecentVisits withSalon={salons.length > 1} />
        )}
        {!isDesk && <YourSalons salons={salons} />}
        {ownsAny(salons) && <RecentVisits withSalon={salons.length > 1} />}
        <QuickActions isDesk={isDesk} />
      </Columns>
      {isDesk && <YourSalons salons={salons} />}
      <Decisions salons={salons} />
      {hasSalon && <ThisDevice app="dashboard" />}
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
  const { salon, ...choice } = useSalonChoice();
  const now = useNow();

  return (
    <>
      <PageMeta title="Today" noindex />
      <TodayHeader choice={salon && { ...choice, salon }} now={now} />
      {salons && <Overview salons={salons} salon={salon} now={now} />}
      {!salons && (error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />)}
    </>
  );
}
