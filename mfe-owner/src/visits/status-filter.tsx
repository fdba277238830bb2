import { VISIT_STATUSES, type VisitStatus } from '@nikhaar/contract';
import { Select } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';

export function useStatusFilter(): VisitStatus | undefined {
  const chosen = useFilters().get('status');
  return VISIT_STATUSES.find((status) => status === chosen);
}

export function StatusFilter(): ReactNode {
  const filters = useFilters();
  const status = useStatusFilter();
  return (
    <Select
      label="Status"
      data-filter
      value={status ?? ''}
      onChange={(event) => filters.set({ status: event.target.value })}
    >
      <option value="">All Statuses</option>
      {VISIT_STATUSES.map((each) => (
        <option key={each} value={each}>
          {STATUS_LOOKS[each].label}
        </option>
      ))}
    </Select>
  );
}
