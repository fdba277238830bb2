import { listMySalons, type MySalon } from '@nikhaar/contract';
import { useHydrated } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { rememberedSalonId, rememberSalonId } from './remembered-salon';

export interface SalonChoice {
  /** The salons to choose from. */
  salons: MySalon[];
  salon: MySalon;
  choose: (id: number) => void;
}

interface LoadingChoice extends Omit<SalonChoice, 'salon'> {
  /** Undefined while the salons load, and when there is none to choose. */
  salon: MySalon | undefined;
  query: UseQueryResult<MySalon[]>;
}

/** The salon that a page is about: the one in `?salon=`, else the one last used, else the first still open. */
export function useSalonChoice({ ownersOnly = false } = {}): LoadingChoice {
  const query = useQuery(apiQuery(listMySalons));
  const [params, setParams] = useSearchParams();
  // Read once, so that a choice made in another tab does not switch this page's salon.
  const isHydrated = useHydrated();
  const [lastShown, setLastShown] = useState(isHydrated ? rememberedSalonId : undefined);

  const salons = (query.data ?? []).filter(({ role }) => !ownersOnly || role === 'owner');
  const withId = (id: number | undefined): MySalon | undefined => salons.find((each) => each.id === id);
  const salon =
    withId(Number(params.get('salon'))) ??
    withId(lastShown) ??
    salons.find((each) => each.last_used) ??
    salons.find((each) => each.listing_status !== 'closed') ??
    salons[0];

  const id = salon?.id;
  useEffect(() => {
    if (!id) return;
    setLastShown(id);
    rememberSalonId(id);
  }, [id]);

  function choose(chosen: number): void {
    const next = new URLSearchParams(params);
    next.set('salon', String(chosen));
    next.delete('page');
    setParams(next, { replace: true, preventScrollReset: true });
  }

  return { salons, salon, choose, query };
}
