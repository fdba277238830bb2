import {
  type Dues,
  getBill,
  getClientDues,
  getSalonClient,
  getVisit,
  type SalonClient,
  sumOf,
  type Till,
  type Visit,
} from '@nikhaar/contract';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQueries, useQuery } from '@tanstack/react-query';
import type { Draft } from './draft/draft';
import type { Balances } from './draft/sums';
import { useHoldings } from './use-holdings';

export interface Facts {
  visits: Visit[];
  client: SalonClient | undefined;
  dues: Dues | undefined;
  clientFailed: boolean;
  balances: Balances;
  /** Every visit's advance and every client's packages are known, so the total can be trusted. */
  isReady: boolean;
  /** Why it is not. */
  error: unknown;
  /** The visits were read since the till opened, and do not come from an earlier page's cache. */
  isFresh: boolean;
}

/** What the server holds for a draft's visits and client, kept fresh while the till is open. */
export function useFacts(till: Till, { visitIds, clientId }: Draft): Facts {
  const visitQueries = useQueries({
    queries: visitIds.map((id) => ({ ...apiQuery(getVisit, { params: { id } }), ...LIVE })),
  });
  const bills = useQueries({
    queries: visitIds.map((id) => ({ ...apiQuery(getBill, { params: { id } }), ...LIVE })),
  });
  const ofClient = { params: { id: clientId ?? 0 } };
  const client = useQuery({ ...apiQuery(getSalonClient, ofClient), ...LIVE, enabled: clientId !== null });
  const dues = useQuery({ ...apiQuery(getClientDues, ofClient), ...LIVE, enabled: clientId !== null });
  const visits = visitQueries.flatMap(({ data }) => data ?? []);
  const packages = useHoldings(till, clientId, visits);
  const waiting = [...[...visitQueries, ...bills].filter(({ data }) => !data), ...packages.waiting];

  return {
    visits,
    client: client.data,
    dues: dues.data,
    clientFailed: client.isLoadingError || dues.isLoadingError,
    balances: {
      advance: sumOf(bills.map(({ data }) => data?.refundable ?? 0)),
      credit: bills[visitQueries.findIndex(({ data }) => data?.customer_id)]?.data?.credit ?? 0,
      oldDue: dues.data?.due ?? 0,
      holdings: packages.holdings,
    },
    isFresh: visitQueries.every(({ isFetchedAfterMount, isSuccess }) => isFetchedAfterMount && isSuccess),
    isReady: waiting.length === 0,
    error: waiting.find(({ error }) => error)?.error,
  };
}
