import { VISIT_STATUSES } from '@nikhaar/contract';
import { Select, STATUS_LOOKS } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useFilters } from './use-filters';

export function StatusFilter(): ReactNode {
  const { status, change } = useFilters();
  return (
    <Select label="Status" value={status ?? ''} onChange={(event) => change({ status: event.target.value })}>
      <option value="">All Statuses</option>
      {VISIT_STATUSES.map((each) => (
        <option key={each} value={each}>
          {STATUS_LOOKS[each].label}
        </option>
      ))}
    </Select>
  );
}
