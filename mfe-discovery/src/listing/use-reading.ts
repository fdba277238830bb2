import { type Reading, readSearch } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { AUDIENCE_LABELS, type Filters, keyIn, lineSearchFor } from './filters';
import type { FilterControls } from './use-filters';

/** The panel's filters that each kind of part stands for. */
const PANEL_FILTERS: Record<string, (keyof Filters)[]> = {
  time: ['from', 'to'],
  max_price: ['max_price'],
  audience: ['audience'],
};

/** How the typed line was read. A stale reading is that of the line before. */
export function useReading(filters: Filters): { reading?: Reading; isStale: boolean } {
  const query = lineSearchFor(filters);
  const { data, isPlaceholderData } = useQuery({
    ...apiQuery(readSearch, { query }),
    placeholderData: keepPreviousData,
    enabled: Boolean(query.search),
  });
  return { reading: query.search ? data : undefined, isStale: isPlaceholderData };
}

/** Controls for the panel that show what the line says too. Changing such a filter takes its words out of the line. */
export function useTypedFilters(controls: FilterControls): FilterControls {
  const { filters, change } = controls;
  const { reading, isStale } = useReading(filters);
  const parts = reading?.parts ?? [];
  const [time, price, audience] = ['time', 'max_price', 'audience'].map((wanted) =>
    parts.find(({ kind }) => kind === wanted),
  );
  const { from, to } = filters.from || filters.to ? filters : (time ?? filters);

  return {
    ...controls,
    filters: {
      ...filters,
      from,
      to,
      max_price: filters.max_price ?? price?.max_price,
      audience: filters.audience ?? keyIn(AUDIENCE_LABELS, audience?.name ?? null),
    },
    change(changes): void {
      const typed = parts.find(({ kind }) => PANEL_FILTERS[kind]?.some((name) => name in changes));
      change(typed && !isStale ? { ...changes, search: typed.without } : changes);
    },
  };
}
