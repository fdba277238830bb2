import { getAdminSummary, LISTING_STATUSES, listAdminSalons } from '@nikhaar/contract';
import { EmptyState, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { LISTING_LOOKS, PagedList, SearchForm, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FRESH } from '../kit/use-admin-action';
import { SalonRow } from './salon-row';

const VIEWS = [...LISTING_STATUSES, 'all'] as const;

export function Component(): ReactNode {
  const filters = useFilters();
  const view = filters.choice('view', VIEWS);
  const search = filters.get('search');
  const query = { status: view === 'all' ? undefined : view, search, page: filters.page };
  const salons = useQuery({ ...apiQuery(listAdminSalons, { query }), ...FRESH });
  const summary = useQuery({ ...apiQuery(getAdminSummary), ...FRESH });

  const tabs = VIEWS.map((id) => ({
    id,
    label: id === 'all' ? 'All' : LISTING_LOOKS[id].label,
    count: id === 'pending' && !search ? summary.data?.pending_salons : undefined,
  }));
  const empty =
    view === 'pending' && !search ? (
      <EmptyState title="No salons await approval" text="New salons appear here as owners add them." />
    ) : (
      <EmptyState title="No salons found" text="Try another status or another search." />
    );

  return (
    <>
      <PageMeta title="Salons" noindex />
      <PageHeader title="Salons">
        <SearchForm label="Search salons" placeholder="Name, city or email" />
      </PageHeader>
      <Tabs label="Status" tabs={tabs} selected={view} onSelect={(id) => filters.set({ view: id })}>
        <PagedList label="Salons" query={salons} empty={empty}>
          {(salon) => <SalonRow salon={salon} />}
        </PagedList>
      </Tabs>
    </>
  );
}
