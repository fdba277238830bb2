import { dayOf, getReport, type MySalon, type ReportRange } from '@nikhaar/contract';
import {
  apiQuery,
  ErrorState,
  formatRupees,
  PageHeader,
  PageMeta,
  PageSpinner,
  Select,
  StatCard,
} from '@nikhaar/shared-ui';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, Gauge, IndianRupee, ReceiptIndianRupee } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatGrid } from '../lists/stat-grid';
import { useFilters } from '../lists/use-filters';
import { SalonGate } from '../salon-choice/salon-gate';
import { Breakdowns, percent } from './breakdowns';
import { MissedPanel } from './missed-panel';
import { Stack } from './panel';
import { lastDays } from './periods';
import { RangeForm } from './range-form';
import { TakingsPanel } from './takings-panel';

function Figures({ range, salons }: { range: ReportRange; salons: MySalon[] }): ReactNode {
  const {
    data: report,
    error,
    refetch,
  } = useQuery({ ...apiQuery(getReport, { query: range }), staleTime: 0 });
  if (!report) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;

  const { takings, diary } = report;
  return (
    <>
      <StatGrid>
        <StatCard label="Takings" icon={IndianRupee} value={formatRupees(takings.amount)} />
        <StatCard label="Completed" icon={CalendarCheck} value={takings.visits.toLocaleString('en-IN')} />
        <StatCard
          label="Average Bill"
          icon={ReceiptIndianRupee}
          value={formatRupees(takings.amount / (takings.visits || 1))}
        />
        <StatCard
          label="Diary Filled"
          icon={Gauge}
          value={percent(diary.booked_minutes, diary.working_minutes)}
        />
      </StatGrid>
      <TakingsPanel takings={takings} />
      <Breakdowns report={report} salons={salons} />
      <MissedPanel missed={report.missed} range={range} withSalon={salons.length > 1} />
    </>
  );
}

/** Unlike the other owner pages, this one covers every salon until one is chosen. */
function Reports({ salons }: { salons: MySalon[] }): ReactNode {
  const filters = useFilters();
  const today = dayOf(Date.now());
  const usual = lastDays(30, today);
  const salon = salons.find(({ id }) => String(id) === filters.get('salon'));
  const range = {
    from: filters.get('from') ?? usual.from,
    to: filters.get('to') ?? usual.to,
    salon_id: salon?.id,
  };

  return (
    <>
      <PageHeader title="Reports">
        {salons.length > 1 && (
          <Select
            label="Salon"
            value={salon?.id ?? ''}
            onChange={({ target }) => filters.set({ salon: target.value })}
          >
            <option value="">All Salons</option>
            {salons.map(({ id, name, locality, city }) => (
              <option key={id} value={id}>{`${name}, ${locality ?? city}`}</option>
            ))}
          </Select>
        )}
      </PageHeader>
      <Stack>
        <RangeForm range={range} today={today} onChange={filters.set} />
        <Figures range={range} salons={salon ? [salon] : salons} />
      </Stack>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Reports" noindex />
      <SalonGate title="Reports" purpose="see reports" ownersOnly>
        {({ salons }) => <Reports salons={salons} />}
      </SalonGate>
    </>
  );
}
