import { formatDay, getLatestClientNotes, NOTE_LABELS } from '@nikhaar/contract';
import { Notice } from '@nikhaar/shared-ui';
import { UserText } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Words } from './layout';

/** A client's latest dated note of each kind, for whoever is about to serve them. */
export function LatestNotes({ clientId }: { clientId: number }): ReactNode {
  const { data, error } = useQuery({
    ...apiQuery(getLatestClientNotes, { params: { id: clientId } }),
    ...LIVE,
  });
  if (!data) return error && <Notice kind="error">This client's dated notes could not be loaded.</Notice>;
  return (
    data.notes.length > 0 && (
      <Notice title="Latest dated notes">
        <Words>
          {data.notes.map(({ id, kind, date, text }) => (
            <UserText key={id}>
              {NOTE_LABELS[kind]}, {formatDay(date, 'd MMM yyyy')}: {text}
            </UserText>
          ))}
        </Words>
      </Notice>
    )
  );
}
