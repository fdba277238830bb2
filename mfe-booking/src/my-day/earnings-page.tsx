import { getOwnStatement, monthAt, month as monthField, monthPlus } from '@nikhaar/contract';
import { ErrorState, formatDay, PageSpinner } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PayPaper } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Frame, NoLogin } from './frame';
import { Stepper } from './stepper';

function MyEarnings({ salonId }: { salonId: number }): ReactNode {
  const filters = useFilters();
  const current = monthAt(Date.now());
  const month = monthField.safeParse(filters.get('month')).data ?? current;
  const { data, error, refetch } = useQuery({
    ...apiQueryOrNull(getOwnStatement, { params: { id: salonId }, query: { month } }),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  if (data === null) return <NoLogin />;
  const waiting = error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
  // Once this month is paid, what is earned goes to the next.
  const isLast = month > current || (month === current && !data?.paid);

  return (
    <>
      <Stepper unit="month" isLast={isLast} onStep={(by) => filters.set({ month: monthPlus(month, by) })}>
        {formatDay(`${month}-01`, 'MMM yyyy')}
      </Stepper>
      {data ? <PayPaper statement={data} /> : waiting}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <Frame title="My Earnings" tab="myEarnings">
      {({ salon_id }) => <MyEarnings salonId={salon_id} />}
    </Frame>
  );
}
