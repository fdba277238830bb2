import { countOwnerVisits, listOwnerVisits, type MySalon, VISIT_BUCKETS } from '@nikhaar/contract';
import { EmptyState, Tabs } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ExportLink } from '../kit/export-link';
import { SalonFilter, useSalonFilter } from './salon-filter';
import { StatusFilter, useStatusFilter } from './status-filter';
import { VisitResults } from './table/visit-results';
import { VisitsHeader } from './visits-header';

const Exports = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 8px;
  margin-top: 24px;
`;

export function VisitList({ salons }: { salons: readonly MySalon[] }): ReactNode {
  const filters = useFilters();
  const { page } = filters;
  const bucket = filters.choice('tab', VISIT_BUCKETS);
  const filter = { status: useStatusFilter(), salon_id: useSalonFilter(salons) };
  const visits = useQuery({ ...apiQuery(listOwnerVisits, { query: { ...filter, bucket, page } }), ...LIVE });
  const { data: counts } = useQuery({ ...apiQuery(countOwnerVisits, { query: filter }), ...LIVE });

  return (
    <>
      <PageMeta title="Appointments" noindex />
      <VisitsHeader view="list">
        <SalonFilter salons={salons} />
        <StatusFilter />
      </VisitsHeader>
      <Tabs
        label="Appointments by date"
        selected={bucket}
        onSelect={(tab) => filters.set({ tab })}
        tabs={[
          { id: 'today', label: 'Today', count: counts?.today },
          { id: 'upcoming', label: 'Upcoming', count: counts?.upcoming },
          { id: 'past', label: 'Past' },
          { id: 'all', label: 'All' },
        ]}
      >
        <VisitResults
          query={visits}
          showSalon={salons.length > 1}
          empty={
            <EmptyState
              title="No appointments found"
              text="There are no appointments matching the selected criteria."
            />
          }
        />
      </Tabs>
      <Exports>
        {salons
          .filter(({ id }) => id === (filter.salon_id ?? id))
          .map((salon) => (
            <ExportLink key={salon.id} what="visits" salon={salon} named={salons.length > 1} />
          ))}
      </Exports>
    </>
  );
}
