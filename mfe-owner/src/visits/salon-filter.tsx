import type { MySalon } from '@nikhaar/contract';
import { Select } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';

/** The salon that a list is narrowed to. Unlike the diary, a list shows all salons until one is chosen. */
export function useSalonFilter(salons: readonly MySalon[]): number | undefined {
  const chosen = Number(useFilters().get('salon'));
  return salons.find(({ id }) => id === chosen)?.id;
}

export function SalonFilter({ salons }: { salons: readonly MySalon[] }): ReactNode {
  const filters = useFilters();
  return (
    <Select
      label="Salon"
      value={useSalonFilter(salons) ?? ''}
      onChange={(event) => filters.set({ salon: event.target.value })}
    >
      <option value="">All Salons</option>
      {salons.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
