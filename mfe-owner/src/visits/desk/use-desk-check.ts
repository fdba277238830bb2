import { type CallInput, type CallOutput, checkDeskTime } from '@nikhaar/contract';
import { apiQuery, LIVE, UNREFRESHED } from '@nikhaar/shared-ui/data';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';

type Body = CallInput<typeof checkDeskTime>['body'];

/** What stands against a time while it is still being chosen. Saving checks again, so a failure here stops nothing. */
export function useDeskCheck(salonId: number, body: Body): UseQueryResult<CallOutput<typeof checkDeskTime>> {
  return useQuery({
    ...apiQuery(checkDeskTime, { params: { id: salonId }, body }),
    ...LIVE,
    // Once saved, a visit would be shown to clash with itself.
    ...UNREFRESHED,
    enabled: body.date !== '',
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}
