import { mergeClients, paths, type SalonClient } from '@nikhaar/contract';
import { ConfirmDialog, color, errorMessage, Muted, Notice, radius } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { styled } from 'styled-components';
import { Legend, Words } from '../kit/layout';
import { describeClient } from './describe-client';

const Choice = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  margin-top: 8px;
  padding: 10px 14px;
  border: 1px solid ${color.line};
  border-radius: ${radius.field};
  cursor: pointer;

  input {
    width: 20px;
    height: 20px;
  }
`;

interface MergeDialogProps {
  /** The record that is offered as the one to keep comes first. */
  pair: [SalonClient, SalonClient];
  onClose: () => void;
}

/** Ends on the page of the client that was kept. */
export function MergeDialog({ pair, onClose }: MergeDialogProps): ReactNode {
  const write = useWrite();
  const navigate = useNavigate();
  const [kept, setKept] = useState(pair[0]);
  const duplicate = kept.id === pair[0].id ? pair[1] : pair[0];
  const merge = useMutation({
    mutationFn: () =>
      write(
        mergeClients,
        { params: { id: kept.id }, body: { client_id: duplicate.id } },
        async ({ id, name }) => {
          onClose();
          await navigate(paths.ownerClient(id), { replace: true });
          toast({ kind: 'success', title: 'Clients merged', text: `${name} now has both histories.` });
        },
      ),
  });

  return (
    <ConfirmDialog
      open
      title="Merge these clients?"
      confirmLabel="Merge Clients"
      busy={merge.isPending}
      onConfirm={() => merge.mutate()}
      onClose={onClose}
    >
      <Stack>
        <fieldset>
          <Legend>Keep the name and phone of</Legend>
          {pair.map((client) => (
            <Choice key={client.id}>
              <input
                type="radio"
                name="kept"
                checked={client.id === kept.id}
                onChange={() => setKept(client)}
              />
              <Words>
                <strong>{client.name}</strong> <Muted>{describeClient(client)}</Muted>
              </Words>
            </Choice>
          ))}
        </fieldset>
        <p>
          They become one client, with the visits and notes of both. A name, phone or email that differs is
          kept in the notes. This cannot be undone.
        </p>
        {!kept.phone && duplicate.phone && (
          <p>Messages from the desk will go to {duplicate.phone_display}.</p>
        )}
        {merge.error && <Notice kind="error">{errorMessage(merge.error)}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}
