import { listMissedVisits, type Report, type ReportRange } from '@nikhaar/contract';
import { ErrorState, formatCount, formatRupees, Muted, Pagination, Skeleton } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Headline, Panel } from './panel';
import { VisitLines } from './visit-lines';

const PER_PAGE = 10;

interface MissedProps {
  range: ReportRange;
  withSalon: boolean;
}

function MissedList({ range, withSalon }: MissedProps): ReactNode {
  const { page } = useFilters();
  const { data, error, refetch } = useQuery({
    ...apiQuery(listMissedVisits, { query: { ...range, page, per_page: PER_PAGE } }),
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
  if (!data)
    return error ? <ErrorState error={error} onRetry={refetch} titleAs="h3" /> : <Skeleton $height="120px" />;

  return (
    <>
      <VisitLines visits={data.items} withSalon={withSalon} />
      <Pagination page={page} perPage={PER_PAGE} total={data.total} preventScrollReset />
    </>
  );
}

export function MissedPanel({ missed, ...list }: MissedProps & Pick<Report, 'missed'>): ReactNode {
  const { cancelled, cancelled_late, no_shows, amount, out_of } = missed;
  return (
    <Panel title="Cancellations and No-shows">
      {cancelled + no_shows === 0 ? (
        <Muted>No appointment on these days was cancelled or missed.</Muted>
      ) : (
        <>
          <Headline>
            <strong>{(cancelled + no_shows).toLocaleString('en-IN')}</strong> of{' '}
            {formatCount(out_of, 'appointment')}, booked at {formatRupees(amount)}:{' '}
            {formatCount(cancelled, 'cancellation')}
            {cancelled_late > 0 && ` (${cancelled_late} late)`} and {formatCount(no_shows, 'no-show')}
          </Headline>
          <MissedList {...list} />
        </>
      )}
    </Panel>
  );
}
