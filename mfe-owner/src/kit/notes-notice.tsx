import { getSalonClient } from '@nikhaar/contract';
import { color, Notice } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

/** Notes may hold an allergy, so they take the alert's red. They are no error, and are not announced as one. */
const Alert = styled(Notice)`
  && {
    background: ${color.cancelledFill};
    color: ${color.cancelled};
  }
`;

const Notes = styled.p`
  white-space: pre-line;
  overflow-wrap: anywhere;
`;

/** A client's private notes, for wherever the desk is about to serve them. They come from a call that no customer can make. */
export function NotesNotice({ clientId }: { clientId: number }): ReactNode {
  const { data, error } = useQuery({ ...apiQuery(getSalonClient, { params: { id: clientId } }), ...LIVE });
  if (!data) return error && <Notice kind="error">This client's notes could not be loaded.</Notice>;
  return (
    data.notes && (
      <Alert kind="warning" title="Private notes">
        <Notes>{data.notes}</Notes>
      </Alert>
    )
  );
}
