import { listOwnerVisits, type MySalon, paths } from '@nikhaar/contract';
import { BackLink, EmptyState, PageHeader } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonFilter, useSalonFilter } from './salon-filter';
import { VisitResults } from './table/visit-results';

const TITLE = 'Pending Appointments';

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <BackLink to={paths.ownerVisits}>All appointments</BackLink>
      <SalonGate title={TITLE} purpose="manage appointments">
        {({ salons }) => <PendingVisits salons={salons} />}
      </SalonGate>
    </>
  );
}

function PendingVisits({ salons }: { salons: readonly MySalon[] }): ReactNode {
  const query = { status: 'pending', salon_id: useSalonFilter(salons), page: useFilters().page } as const;
  const visits = useQuery({ ...apiQuery(listOwnerVisits, { query }), ...LIVE });
  return (
    <>
      <PageHeader title={TITLE} subtitle="These customers are waiting for your answer.">
        {salons.length > 1 && <SalonFilter salons={salons} />}
      </PageHeader>
      <VisitResults
        query={visits}
        showSalon={salons.length > 1}
        quick={[{ status: 'confirmed', label: 'Confirm' }]}
        empty={<EmptyState title="No pending appointments" text="Every request has been answered." />}
      />
    </>
  );
}
