import { DEFAULT_PER_PAGE, listClients, paths } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  EmptyState,
  ErrorState,
  formatCount,
  PageHeader,
  PageSpinner,
  Pagination,
} from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { styled } from 'styled-components';
import { ClientDialog } from '../client-choice/client-dialog';
import { ExportLink } from '../kit/export-link';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { ClientList } from './client-list';
import { ClientSearch } from './client-search';
import { ViewBar } from './view-bar';
import { useView } from './views';

const Toolbar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  margin-bottom: 16px;
`;

function Clients(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const navigate = useNavigate();
  const { get, page } = useFilters();
  const [isAdding, setIsAdding] = useState(false);
  const search = get('search')?.trim() ?? '';
  const view = useView();
  const isFiltered = Object.keys(view.filters).length > 0;
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...apiQuery(listClients, {
      params: { id: salon.id },
      query: { ...view.filters, sort: view.sort, search, page },
    }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  const addButton = (
    <Button onClick={() => setIsAdding(true)}>
      <Plus />
      Add Client
    </Button>
  );

  function content(): ReactNode {
    if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
    if (data.total > 0) {
      return (
        <>
          {data.items.length > 0 ? (
            <ClientList clients={data.items} salon={salon} view={view} isStale={isPlaceholderData} />
          ) : (
            <EmptyState title="The list ends before this page" />
          )}
          <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data.total} />
        </>
      );
    }
    if (isFiltered) return <EmptyState title="No client matches" text="Nobody passes these filters today." />;
    return search ? (
      <EmptyState title="No client matches" text="Try fewer digits or part of the name, or add them now.">
        {addButton}
      </EmptyState>
    ) : (
      <EmptyState title="No clients yet" text="Everyone who books online, calls or walks in appears here.">
        {addButton}
      </EmptyState>
    );
  }

  return (
    <>
      <PageHeader
        title="Clients"
        subtitle={
          <span role="status">
            {data
              ? `${formatCount(data.total, 'client')} ${search || isFiltered ? 'found ' : ''}at ${salon.name}`
              : salon.name}
          </span>
        }
      >
        <SalonPicker {...choice} />
        {addButton}
      </PageHeader>
      <Toolbar>
        <ClientSearch />
        {salon.role === 'owner' && (
          <ButtonLink variant="outline" to={paths.ownerImport('clients', salon.id)}>
            <Upload />
            Import
          </ButtonLink>
        )}
        <ExportLink what="clients" salon={salon} />
      </Toolbar>
      <ViewBar salonId={salon.id} />
      {content()}
      {isAdding && (
        <ClientDialog
          salonId={salon.id}
          search={search}
          onSaved={({ id }) => navigate(paths.ownerClient(id))}
          onClose={() => setIsAdding(false)}
        />
      )}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Clients" noindex />
      <SalonGate title="Clients" purpose="keep a list of clients">
        {(choice) => <Clients {...choice} />}
      </SalonGate>
    </>
  );
}
