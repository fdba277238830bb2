import type { Takings } from '@nikhaar/contract';
import { formatCount, formatRupees } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { barsOf } from './bars';
import { DayTable } from './day-table';
import { Headline, Panel } from './panel';
import { TakingsChart } from './takings-chart';

export function TakingsPanel({ takings }: { takings: Takings }): ReactNode {
  const bars = barsOf(takings.days);
  const title = bars.length === takings.days.length ? 'Takings by Day' : 'Takings by Month';
  return (
    <Panel title={title}>
      <Headline>
        <strong>{formatRupees(takings.amount)}</strong> from{' '}
        {formatCount(takings.visits, 'completed appointment')}
        {takings.counter_sales > 0 && ` and ${formatCount(takings.counter_sales, 'counter sale')}`}
      </Headline>
      <TakingsChart label={title} bars={bars} />
      <DayTable
        days={takings.days}
        columns={{ Appointments: (day) => day.visits, Takings: (day) => formatRupees(day.amount) }}
      />
    </Panel>
  );
}
