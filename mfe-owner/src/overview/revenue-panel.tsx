import { type Day, getTakings } from '@nikhaar/contract';
import { ErrorState, formatRupees, Select, Skeleton } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { barsOf } from '../reports/bars';
import { Headline, Panel } from '../reports/panel';
import { lastDays } from '../reports/periods';
import { TakingsChart } from '../reports/takings-chart';

const LENGTHS = ['14', '7', '30'] as const;

export function RevenuePanel({ today }: { today: Day }): ReactNode {
  const filters = useFilters();
  const length = filters.choice('days', LENGTHS);
  const { from, to } = lastDays(Number(length), today);
  const { data, error, refetch } = useQuery({
    ...apiQuery(getTakings, { query: { from, to } }),
    staleTime: 0,
    placeholderData: keepPreviousData,
  });

  const picker = (
    <Select label="Period" value={length} onChange={({ target }) => filters.set({ days: target.value })}>
      {[...LENGTHS]
        .sort((a, b) => Number(a) - Number(b))
        .map((days) => (
          <option key={days} value={days}>{`Last ${days} days`}</option>
        ))}
    </Select>
  );
  return (
    <Panel title="Revenue" action={picker}>
      {data && (
        <>
          <Headline>
            <strong>{formatRupees(data.amount)}</strong> from completed appointments
            {data.counter_sales > 0 && ' and counter sales'}
          </Headline>
          <TakingsChart label="Revenue by day" bars={barsOf(data.days)} />
        </>
      )}
      {!data &&
        (error ? <ErrorState error={error} onRetry={refetch} titleAs="h3" /> : <Skeleton $height="285px" />)}
    </Panel>
  );
}
