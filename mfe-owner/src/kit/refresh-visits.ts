import {
  countOwnerVisits,
  getBill,
  getDiary,
  getSalonClient,
  getVisit,
  listClients,
  listClientVisits,
  listOwnerVisits,
  listSalonVisits,
  listStrandedVisits,
  listUnsettledVisits,
} from '@nikhaar/contract';
import { refresh } from '@nikhaar/shared-ui';
import type { QueryClient } from '@tanstack/react-query';

/** Reloads everything that shows a visit, after one has been added or changed. */
export function refreshVisits(queryClient: QueryClient): Promise<void> {
  return refresh(
    queryClient,
    getDiary,
    getVisit,
    getBill,
    listOwnerVisits,
    listSalonVisits,
    countOwnerVisits,
    listUnsettledVisits,
    listStrandedVisits,
    listClients,
    getSalonClient,
    listClientVisits,
  );
}
