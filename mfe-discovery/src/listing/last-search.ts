import { paths } from '@nikhaar/contract';
import { keepInTab, keptInTab } from '@nikhaar/shared-ui/data';
import { useEffect, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router';

const KEY = 'last-search';

export function useRememberSearch(): void {
  const { search } = useLocation();
  useEffect(() => keepInTab(KEY, search), [search]);
}

const lastQuery = (): string => keptInTab(KEY) ?? '';

/** Only the listing changes it, and nothing that reads it is on that page. */
const neverChanges = () => () => {};

/** The listing, with the filters and page that it last showed in this tab, even before a reload. */
export function useLastSearch(): string {
  return paths.findSalons() + useSyncExternalStore(neverChanges, lastQuery, () => '');
}
