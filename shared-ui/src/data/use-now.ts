import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useHydrated } from '../forms/use-hydrated';
import { siteQuery } from './site-query';

const TICK_MS = 15_000;

/** The present instant, kept fresh on a page that stays open all day. While hydrating, it is the one that the server used. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const servedAt = useQuery(siteQuery).dataUpdatedAt;
  return useHydrated() ? now : servedAt;
}
