import { DEFAULT_PER_PAGE, day, listDebtors, listSales, type Page, paths } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  formatDate,
  formatRupees,
  Muted,
  PageHeader,
  Pagination,
  Tabs,
  TextField,
} from '@nikhaar/shared-ui';
import { SearchForm, Stack, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { Row } from '../kit/layout';
import { AmountRows } from '../kit/link-rows';
import { type Loadable, Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { SaleRows } from './sale-rows';

const TABS = [
  { id: 'all', label: 'All' },
  { id: 'due', label: 'Due' },
  { id: 'unrecorded', label: 'No method' },
  { id: 'debtors', label: 'Who owes' },
] as const;

const NONE = {
  all: { title: 'No sales yet', text: 'Every bill that the till issues is listed here.' },
  due: { title: 'Nothing is due', text: 'A bill that is left to pay later is listed here until it is paid.' },
  unrecorded: {
    title: 'Every payment has its method',
    text: 'An appointment that is marked as completed without a checkout is listed here.',
  },
};

interface ResultsProps<Item> {
  query: Loadable<Page<Item>>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

function Results<Item>({ query, empty, children }: ResultsProps<Item>): ReactNode {
  const { page, set } = useFilters();
  // Settling the last row of the last page leaves that page empty.
  const lastPage = query.data ? Math.max(1, Math.ceil(query.data.total / DEFAULT_PER_PAGE)) : page;
  useEffect(() => {
    if (page > lastPage) set({ page: String(lastPage) });
  });
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <div>
          <Card $flush>{total === 0 ? empty : children(items)}</Card>
          <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={total} />
        </div>
      )}
    </Loaded>
  );
}

function Debtors({ salonId }: { salonId: number }): ReactNode {
  const { page } = useFilters();
  const query = useQuery({ ...apiQuery(listDebtors, { params: { id: salonId }, query: { page } }), ...LIVE });
  return (
    <Results
      query={query}
      empty={
        <EmptyState
          title="Nobody owes anything"
          text="Clients who pay later are listed here, the oldest debt first."
        />
      }
    >
      {(debtors) => (
        <AmountRows aria-label="Clients who owe">
          {debtors.map(({ client_id, name, phone_display, due, since }) => (
            <li key={client_id}>
              <Link to={paths.ownerClient(client_id)}>
                <strong>{name}</strong>
                <strong>{formatRupees(due)}</strong>
                <Muted>{phone_display ?? 'No phone'}</Muted>
                <Muted>Since {formatDate(since)}</Muted>
              </Link>
            </li>
          ))}
        </AmountRows>
      )}
    </Results>
  );
}

function SaleList({ salonId, tab }: { salonId: number; tab: keyof typeof NONE }): ReactNode {
  const { get, set, page } = useFilters();
  const search = get('search');
  const date = day.safeParse(get('date')).data;
  const only = tab === 'all' ? undefined : tab;
  const query = useQuery({
    ...apiQuery(listSales, { params: { id: salonId }, query: { page, search, date, only } }),
    ...LIVE,
  });
  const empty =
    search || date
      ? { title: 'No sale matches', text: "Try another day, or part of a bill's number or a client's name." }
      : NONE[tab];

  return (
    <Stack>
      <Row>
        <SearchForm label="Search sales" placeholder="Number or client" />
        <TextField
          label={null}
          aria-label="Day"
          type="date"
          value={get('date') ?? ''}
          onChange={({ target }) => set({ date: target.value })}
        />
        {date && (
          <Button variant="ghost" onClick={() => set({ date: '' })}>
            All Days
          </Button>
        )}
      </Row>
      <Results query={query} empty={<EmptyState {...empty} />}>
        {(sales) => <SaleRows sales={sales} withClient />}
      </Results>
    </Stack>
  );
}

function Sales(choice: SalonChoice): ReactNode {
  const { id, name } = choice.salon;
  const filters = useFilters();
  const tab = filters.choice('only', ['all', 'due', 'unrecorded', 'debtors']);
  return (
    <>
      <PageHeader title="Sales" subtitle={name}>
        <SalonPicker {...choice} />
        <ButtonLink to={paths.newSale({ salon: id })}>
          <Plus />
          New Sale
        </ButtonLink>
      </PageHeader>
      <Tabs
        label="Sales to show"
        tabs={TABS}
        selected={tab}
        onSelect={(only) => filters.set({ only: only === 'all' ? '' : only })}
      >
        {tab === 'debtors' ? <Debtors salonId={id} /> : <SaleList salonId={id} tab={tab} />}
      </Tabs>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Sales" noindex />
      <SalonGate title="Sales" purpose="make sales">
        {(choice) => <Sales {...choice} />}
      </SalonGate>
    </>
  );
}
