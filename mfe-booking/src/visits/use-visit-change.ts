import { getAvailability, getAvailableDays, getVisit, listMyVisits, type Visit } from '@nikhaar/contract';
import { refresh } from '@nikhaar/shared-ui';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';

/** Sends a change to a visit. Accepted or refused, the visit and the free times are then loaded again. */
export function useVisitChange<Input = void>(
  change: (input: Input) => Promise<Visit>,
  onSuccess: (visit: Visit) => void,
): UseMutationResult<Visit, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess,
    onSettled: () => refresh(queryClient, getVisit, listMyVisits, getAvailability, getAvailableDays),
  });
}
