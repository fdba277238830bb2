import { listMySalons, type MySalon } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';

/** The salon that a record belongs to, with the user's role there. Undefined while it loads. */
export function useMySalon(id: number): MySalon | undefined {
  return useQuery(apiQuery(listMySalons)).data?.find((salon) => salon.id === id);
}
