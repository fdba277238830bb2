import { type DeskRights, FULL_RIGHTS, listMySalons } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';

const RECHECK_MS = 30_000;

/** What the user may do at each salon. It only chooses what a page offers, since the server decides. */
export function useRights(): (salonId: number) => DeskRights {
  const { data: salons } = useQuery({
    ...apiQuery(listMySalons),
    // The owner changes a desk's rights from another device, while its till stays open.
    refetchInterval: ({ state }) => (state.data?.some(({ role }) => role === 'desk') ? RECHECK_MS : false),
  });
  return (salonId) => salons?.find(({ id }) => id === salonId)?.rights ?? FULL_RIGHTS;
}
