import { VISIT_STATUSES, type VisitStatus } from '@nikhaar/contract';
import { useSearchParams } from 'react-router';

const LAST_PAGE = 100_000;

export type FilterChanges = Record<string, string | number | undefined>;

interface Filters {
  params: URLSearchParams;
  status: VisitStatus | undefined;
  page: number;
  /** Sets or, given nothing, clears parameters, and goes back to the first page. */
  change: (changes: FilterChanges) => void;
}

/** The filters in the address. A value that makes no sense is read as no filter. */
export function useFilters(): Filters {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get('page'));

  function change(changes: FilterChanges): void {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ page: undefined, ...changes })) {
      if (value) next.set(name, String(value));
      else next.delete(name);
    }
    setParams(next, { replace: true, preventScrollReset: true });
  }

  return {
    params,
    status: VISIT_STATUSES.find((status) => status === params.get('status')),
    page: Number.isInteger(page) && page > 0 && page <= LAST_PAGE ? page : 1,
    change,
  };
}
