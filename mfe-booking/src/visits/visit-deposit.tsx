import { getVisitDeposit } from '@nikhaar/contract';
import { ErrorState, Skeleton } from '@nikhaar/shared-ui';
import { apiQuery, refresh } from '@nikhaar/shared-ui/data';
import { DepositPanel, WATCH_DEPOSIT } from '@nikhaar/shared-ui/salon';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';

/** For a visit that was asked for a deposit. */
export function VisitDeposit({ id }: { id: number }): ReactNode {
  const queryClient = useQueryClient();
  const { data, error, refetch } = useQuery({
    ...apiQuery(getVisitDeposit, { params: { id } }),
    ...WATCH_DEPOSIT,
  });

  // A payment, or the end of the hold, also changes the visit that is shown around this.
  const status = data?.status;
  const shown = useRef(status);
  useEffect(() => {
    if (shown.current && shown.current !== status) void refresh(queryClient, ['visits']);
    shown.current = status;
  }, [queryClient, status]);

  if (data) return <DepositPanel deposit={data} />;
  return error ? <ErrorState error={error} onRetry={refetch} titleAs="h3" /> : <Skeleton $height="96px" />;
}
