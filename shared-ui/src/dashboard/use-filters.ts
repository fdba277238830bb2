import { pageIn } from '@nikhaar/shared-ui';
import { useSearchParams } from 'react-router';

interface Filters {
  page: number;
  get: (name: string) => string | undefined;
  /** The value if it is one of the options, else the first of them. */
  choice: <Option extends string>(name: string, options: readonly [Option, ...Option[]]) => Option;
  /** Returns to the first page. An empty or undefined value removes its filter. */
  set: (changes: Record<string, string | undefined>) => void;
}

/** A list's filters and page number, which live in the address. */
export function useFilters(): Filters {
  const [params, setParams] = useSearchParams();
  return {
    page: pageIn(params),
    get: (name) => params.get(name) || undefined,
    choice: (name, options) => options.find((option) => option === params.get(name)) ?? options[0],
    set(changes) {
      const next = Object.entries({ ...Object.fromEntries(params), page: '', ...changes });
      setParams(
        next.flatMap<[string, string]>(([name, value]) => (value ? [[name, value]] : [])),
        { replace: true, preventScrollReset: true },
      );
    },
  };
}
