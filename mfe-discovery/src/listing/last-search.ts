import { paths } from '@nikhaar/contract';
import { useEffect, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router';

const KEY = 'last-search';

export function useRememberSearch(): void {
  const { search } = useLocation();
  useEffect(() => {
    try {
      sessionStorage.setItem(KEY, search);
    } catch {
      // A browser that refuses storage goes back to the whole listing.
    }
  }, [search]);
}

function lastQuery(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** Only the listing changes it, and nothing that reads it is on that page. */
const neverChanges = () => () => {};

/** The listing, with the filters and page that it last showed in this tab, even before a reload. */
export function useLastSearch(): string {
  return paths.findSalons() + useSyncExternalStore(neverChanges, lastQuery, () => '');
}
