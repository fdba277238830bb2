import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { ALL } from '../search/search-options';
import type { FilterControls } from './use-filters';

const FIELDS = ['city', 'service', 'date', 'search'] as const;

/** Applies what was picked in the server's HTML before this script arrived, of which React hears nothing. */
export function useEarlyChoices({
  filters,
  change,
}: Pick<FilterControls, 'filters' | 'change'>): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const apply = useEffectEvent(() => {
    const fields = new FormData(form.current ?? undefined);
    const picked = FIELDS.flatMap((name) => {
      const value = String(fields.get(name) ?? '');
      const shown = filters[name] ?? (name === 'search' ? '' : ALL);
      return value.toLowerCase() === shown.toLowerCase() ? [] : [[name, value === ALL ? undefined : value]];
    });
    if (picked.length > 0) change(Object.fromEntries(picked));
  });
  useEffect(() => apply(), []);
  return form;
}
