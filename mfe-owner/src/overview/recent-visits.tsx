import { listOwnerVisits, paths } from '@nikhaar/contract';
import { ButtonLink, EmptyState, ErrorState, Skeleton, TextLink } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Panel } from '../reports/panel';
import { VisitLines } from '../reports/visit-lines';

const SHOWN = 5;

function Visits({ withSalon }: { withSalon: boolean }): ReactNode {
  const { data, error, refetch } = useQuery({
    ...apiQuery(listOwnerVisits, { query: { bucket: 'upcoming', per_page: SHOWN } }),
    ...LIVE,
  });
  if (!data)
    return error ? <ErrorState error={error} onRetry={refetch} titleAs="h3" /> : <Skeleton $height="310px" />;
  if (data.total > 0) return <VisitLines visits={data.items} withSalon={withSalon} />;

  return (
    <EmptyState
      titleAs="h3"
      title="No upcoming appointments"
      text="Online bookings appear here. Walk-ins and phone bookings go in the diary."
    >
      <ButtonLink variant="outline" to={paths.diary()}>
        Open the Diary
      </ButtonLink>
    </EmptyState>
  );
}

export function RecentVisits({ withSalon }: { withSalon: boolean }): ReactNode {
  return (
    <Panel title="Recent Appointments" action={<TextLink to={paths.ownerVisits}>View All</TextLink>}>
      <Visits withSalon={withSalon} />
    </Panel>
  );
}
