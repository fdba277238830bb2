import { paths } from '@nikhaar/shared-ui';
import { useEffect } from 'react';
import { useLocation } from 'react-router';

// Only an effect writes this, so on the server it stays empty and no visitor sees another's.
let lastQuery = '';

export function useRememberSearch(): void {
  const { search } = useLocation();
  useEffect(() => {
    lastQuery = search;
  }, [search]);
}

/** The listing, with the filters and page that it last showed in this tab. */
export function lastSearch(): string {
  return paths.findSalons() + lastQuery;
}
