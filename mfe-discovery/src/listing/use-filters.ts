import { type Day, paths } from '@nikhaar/contract';
import { startTransition, useOptimistic } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { type Filters, NO_FILTERS, paramsFor, readFilters } from './filters';

export interface FilterControls {
  filters: Filters;
  /** The same filters, as the query of an address. */
  query: URLSearchParams;
  /** Changes some filters, and returns to the first page. */
  change: (changes: Partial<Filters>) => void;
  clear: () => void;
}

export function useFilters(today: Day): FilterControls {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  // The address changes a moment after the tap, and a control must not flick back meanwhile.
  const [query, showQuery] = useOptimistic(params);
  const filters = readFilters(query, today);

  function show(next: Filters): void {
    const address = paths.findSalons(paramsFor(next));
    startTransition(async () => {
      showQuery(new URLSearchParams(address.split('?')[1]));
      await navigate(address, { replace: true, preventScrollReset: true });
    });
  }

  return {
    filters,
    query,
    change: (changes) => show({ ...filters, page: 1, ...changes }),
    clear: () => show(NO_FILTERS),
  };
}
