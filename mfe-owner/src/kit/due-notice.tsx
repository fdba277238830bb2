import { getSalonClient } from '@nikhaar/contract';
import { formatRupees, Notice } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** What a client still owes, for wherever the desk meets their next visit. */
export function DueNotice({ clientId }: { clientId: number }): ReactNode {
  const { data } = useQuery({ ...apiQuery(getSalonClient, { params: { id: clientId } }), ...LIVE });
  if (!data?.due) return null;
  return <Notice kind="warning">{formatRupees(data.due)} is due from an earlier bill.</Notice>;
}
