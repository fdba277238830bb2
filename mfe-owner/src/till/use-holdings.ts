import {
  addMonths,
  type ClientPackage,
  dayOf,
  listClientPackages,
  type Till,
  type Visit,
} from '@nikhaar/contract';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQueries } from '@tanstack/react-query';
import type { Held, Holdings } from './draft/cover';

function usableOf(packages: readonly ClientPackage[] = []): Held[] {
  return packages
    .filter(({ status }) => status === 'active')
    .map((held) => ({ ...held, key: String(held.id), remaining: held.left }));
}

function asSoldToday(offer: Till['packages'][number]): Omit<Held, 'key'> {
  return {
    ...offer,
    remaining: offer.sittings ?? offer.value ?? 1,
    worth: offer.price,
    expires_on: addMonths(dayOf(Date.now()), offer.valid_months),
    service_price: null,
  };
}

/** The packages of a bill's client and of its visits' clients. `waiting` are the queries with no answer yet. */
export function useHoldings(
  till: Till,
  clientId: number | null,
  visits: readonly Visit[],
): { holdings: Holdings; waiting: { error: unknown }[] } {
  const ids = [...new Set([clientId, ...visits.map(({ client_id }) => client_id)])].flatMap((id) => id ?? []);
  const queries = useQueries({
    queries: ids.map((id) => ({ ...apiQuery(listClientPackages, { params: { id } }), ...LIVE })),
  });
  return {
    holdings: {
      byClient: Object.fromEntries(ids.map((id, at) => [id, usableOf(queries[at]?.data)])),
      clientOfVisit: Object.fromEntries(visits.map(({ id, client_id }) => [id, client_id ?? undefined])),
      onSale: Object.fromEntries(till.packages.map((offer) => [offer.id, asSoldToday(offer)])),
    },
    // An earlier page's copy may be from before a package was bought, and would charge for what is paid for.
    waiting: queries.filter(({ data, isFetchedAfterMount }) => !data || !isFetchedAfterMount),
  };
}
