import { dayOf, getReport, type MySalon, type ReportRange } from '@nikhaar/contract';
import { ErrorState, formatRupees, PageHeader, PageSpinner, StatCard } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, Gauge, IndianRupee, ReceiptIndianRupee } from 'lucide-react';
import type { ReactNode } from 'react';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonFilter, useSalonFilter } from '../visits/salon-filter';
import { Breakdowns, percent } from './breakdowns';
import { MissedPanel } from './missed-panel';
import { Stack, Stats } from './panel';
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
      <Stats>
        <StatCard label="Takings" icon={IndianRupee} value={formatRupees(takings.amount)} />
        <StatCard label="Completed" icon={CalendarCheck} value={takings.visits.toLocaleString('en-IN')} />
        <StatCard
          label="Average Bill"
          icon={ReceiptIndianRupee}
          value={formatRupees(takings.amount / (takings.visits + takings.counter_sales || 1))}
        />
        <StatCard
          label="Diary Filled"
          icon={Gauge}
          value={percent(diary.booked_minutes, diary.working_minutes)}
        />
      </Stats>
      <TakingsPanel takings={takings} />
      <Breakdowns report={report} salons={salons} />
      <MissedPanel missed={report.missed} range={range} withSalon={salons.length > 1} />
    </>
  );
}

function Reports({ salons }: { salons: MySalon[] }): ReactNode {
  const filters = useFilters();
  const today = dayOf(Date.now());
  const usual = lastDays(30, today);
  const salon_id = useSalonFilter(salons);
  const range = {
    from: filters.get('from') ?? usual.from,
    to: filters.get('to') ?? usual.to,
    salon_id,
  };

  return (
    <>
      <PageHeader title="Reports">{salons.length > 1 && <SalonFilter salons={salons} />}</PageHeader>
      <Stack>
        <RangeForm range={range} today={today} onChange={filters.set} />
        <Figures range={range} salons={salons.filter(({ id }) => !salon_id || id === salon_id)} />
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
