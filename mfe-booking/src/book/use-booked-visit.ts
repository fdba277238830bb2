import { listMyVisits, tidyLine, type Visit } from '@nikhaar/contract';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useBookingDraft } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';

/**
 * The customer's own visit at this salon and start, for the same person. A booking whose answer was lost, or cut
 * off by a reload, would otherwise look like somebody else's, and they would book a second time.
 */
export function useBookedVisit(salonId: number, startsAt: number | undefined): Visit | undefined {
  const forName = useBookingDraft((draft) => draft.forName);
  const { data } = useQuery({
    ...apiQuery(listMyVisits, { query: { bucket: 'upcoming', per_page: 100 } }),
    ...LIVE,
    enabled: startsAt !== undefined,
  });
  return data?.items.find(
    (visit) =>
      visit.salon_id === salonId &&
      Date.parse(visit.date) === startsAt &&
      visit.for_name === (forName && tidyLine(forName)),
  );
}
