import { deleteService, fold, type Service } from '@nikhaar/contract';
import { Button, ConfirmDialog, EmptyState, TextField } from '@nikhaar/shared-ui';
import { Stack, useChange } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { Section } from '../kit/section';
import { byCategory } from './by-category';
import { ServiceRow } from './service-row';

const Search = styled(TextField)`
  max-width: 400px;
`;

const Groups = styled.div`
  columns: 420px;
  column-gap: 16px;

  > * {
    margin-bottom: 16px;
    break-inside: avoid;
  }
`;

interface ServiceMenuProps {
  menu: readonly Service[];
  onEdit: (service: Service) => void;
}

export function ServiceMenu({ menu, onEdit }: ServiceMenuProps): ReactNode {
  const [params, setParams] = useSearchParams();
  // The address changes a moment after each key, which is too late for a text box to keep its caret.
  const [search, setSearch] = useState(params.get('search') ?? '');
  const [doomed, setDoomed] = useState<Service | null>(null);
  const remove = useChange((write, id: number) => write(deleteService, { params: { id } }), {
    done: { title: 'Service deleted' },
    failed: { title: 'Error', text: 'Failed to delete service. Please try again.' },
    onSettled: () => setDoomed(null),
  });

  function searchFor(text: string): void {
    setSearch(text);
    const next = new URLSearchParams(params);
    if (text) next.set('search', text);
    else next.delete('search');
    setParams(next, { replace: true, preventScrollReset: true });
  }

  const wanted = fold(search);
  const found = menu.filter(({ name, description, category }) =>
    [name, description ?? '', category].some((text) => fold(text).includes(wanted)),
  );

  return (
    <Stack>
      <Search
        type="search"
        label={null}
        aria-label="Search services"
        placeholder="Search services..."
        value={search}
        onChange={({ target }) => searchFor(target.value)}
      />
      {found.length === 0 && (
        <EmptyState title="No services found" text={`Nothing on the menu matches "${search}".`}>
          <Button variant="outline" onClick={() => searchFor('')}>
            Clear Search
          </Button>
        </EmptyState>
      )}
      <Groups>
        {byCategory(found).map(({ category, services }) => (
          <Section key={category} title={category}>
            <ul>
              {services.map((service) => (
                <ServiceRow
                  key={service.id}
                  service={service}
                  onEdit={() => onEdit(service)}
                  onDelete={() => setDoomed(service)}
                />
              ))}
            </ul>
          </Section>
        ))}
      </Groups>
      <ConfirmDialog
        open={doomed !== null}
        title="Delete Service"
        confirmLabel="Delete"
        danger
        busy={remove.isPending}
        onConfirm={() => doomed && remove.mutate(doomed.id)}
        onClose={() => setDoomed(null)}
      >
        <p>{`Are you sure you want to delete ${doomed?.name}? Visits already booked keep it, at the price quoted.`}</p>
      </ConfirmDialog>
    </Stack>
  );
}
