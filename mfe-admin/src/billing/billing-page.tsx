import {
  listAdminInvoices,
  listAdminSalons,
  PREMIUM_INVOICE_STATUSES,
  type PremiumInvoice,
} from '@nikhaar/contract';
import { EmptyState, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PagedList, PREMIUM_INVOICE_LOOKS, SearchForm, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FRESH } from '../kit/use-admin-action';
import { PlanRow } from './plan-row';
import { PremiumInvoiceRow } from './premium-invoice-row';

const VIEWS = [...PREMIUM_INVOICE_STATUSES, 'all'] as const;
const TABS = VIEWS.map((id) => ({ id, label: id === 'all' ? 'Salons' : PREMIUM_INVOICE_LOOKS[id].label }));

function PremiumInvoices({ status }: { status: PremiumInvoice['status'] }): ReactNode {
  const { page } = useFilters();
  const invoices = useQuery({ ...apiQuery(listAdminInvoices, { query: { status, page } }), ...FRESH });
  const empty = (
    <EmptyState
      title="No invoices here"
      text="An invoice is issued when an owner upgrades, or you grant a trial."
    />
  );
  return (
    <PagedList label="Invoices" query={invoices} empty={empty}>
      {(invoice) => <PremiumInvoiceRow invoice={invoice} />}
    </PagedList>
  );
}

function Plans(): ReactNode {
  const filters = useFilters();
  const query = { status: 'approved', search: filters.get('search'), page: filters.page } as const;
  const salons = useQuery({ ...apiQuery(listAdminSalons, { query }), ...FRESH });
  const empty = <EmptyState title="No listed salons found" text="Try another search." />;
  return (
    <PagedList label="Salons" query={salons} empty={empty}>
      {(salon) => <PlanRow salon={salon} />}
    </PagedList>
  );
}

export function Component(): ReactNode {
  const filters = useFilters();
  const view = filters.choice('view', VIEWS);
  return (
    <>
      <PageMeta title="Billing" noindex />
      <PageHeader title="Billing" subtitle="Mark invoices as paid, or find a salon to grant it a trial.">
        <SearchForm label="Search salons" placeholder="Name, city or email" />
      </PageHeader>
      <Tabs label="Billing" tabs={TABS} selected={view} onSelect={(id) => filters.set({ view: id })}>
        {view === 'all' ? <Plans /> : <PremiumInvoices status={view} />}
      </Tabs>
    </>
  );
}
