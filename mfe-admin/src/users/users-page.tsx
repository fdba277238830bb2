import { ADMIN_USER_VIEWS, type AdminUserView, listAdminUsers } from '@nikhaar/contract';
import { EmptyState, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PagedList, SearchForm, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FRESH } from '../kit/use-admin-action';
import { UserRow } from './user-row';

const LABELS: Record<AdminUserView, string> = {
  all: 'All',
  customer: 'Customers',
  salon_owner: 'Salon Owners',
  admin: 'Admins',
  suspended: 'Suspended',
};
const TABS = ADMIN_USER_VIEWS.map((id) => ({ id, label: LABELS[id] }));

export function Component(): ReactNode {
  const filters = useFilters();
  const view = filters.choice('view', ADMIN_USER_VIEWS);
  const query = { view, search: filters.get('search'), page: filters.page };
  const users = useQuery({ ...apiQuery(listAdminUsers, { query }), ...FRESH });

  return (
    <>
      <PageMeta title="Users" noindex />
      <PageHeader title="Users">
        <SearchForm label="Search users" placeholder="Name, email or phone" />
      </PageHeader>
      <Tabs label="Kind of user" tabs={TABS} selected={view} onSelect={(id) => filters.set({ view: id })}>
        <PagedList
          label="Users"
          query={users}
          empty={<EmptyState title="No users found" text="Try another tab or another search." />}
        >
          {(user) => <UserRow user={user} />}
        </PagedList>
      </Tabs>
    </>
  );
}
