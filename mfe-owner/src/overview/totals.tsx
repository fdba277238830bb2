import { countOwnerVisits, type MySalon, paths } from '@nikhaar/contract';
import { Skeleton, StatCard } from '@nikhaar/shared-ui';
import { StatGrid } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock, CalendarDays, Columns3, Hourglass, Scissors, Store } from 'lucide-react';
import type { ReactNode } from 'react';

export function Totals({ salons, isDesk }: { salons: readonly MySalon[]; isDesk: boolean }): ReactNode {
  const { data: counts, error } = useQuery({ ...apiQuery(countOwnerVisits), ...LIVE });
  const figure = (count: number | undefined): ReactNode =>
    count?.toLocaleString('en-IN') ?? (error ? 'Unknown' : <Skeleton $width="2em" $height="1.3em" />);
  const hasPending = Boolean(counts?.pending);

  return (
    <StatGrid>
      {isDesk ? (
        <>
          <StatCard label="Today" icon={Columns3} value={figure(counts?.today)} />
          <StatCard label="Upcoming" icon={CalendarClock} value={figure(counts?.upcoming)} />
        </>
      ) : (
        <>
          <StatCard label="Total Salons" icon={Store} value={salons.length} />
          <StatCard
            label="Services Offered"
            icon={Scissors}
            value={figure(salons.reduce((sum, salon) => sum + salon.service_count, 0))}
          />
        </>
      )}
      <StatCard label="Total Appointments" icon={CalendarDays} value={figure(counts?.all)} />
      <StatCard
        label="Pending Confirmations"
        icon={Hourglass}
        value={figure(counts?.pending)}
        highlight={hasPending}
        action={
          hasPending ? { label: 'Review now', to: `${paths.ownerVisits}?tab=all&status=pending` } : undefined
        }
      />
    </StatGrid>
  );
}
