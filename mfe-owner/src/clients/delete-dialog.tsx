import { deleteSalonClient, paths, type SalonClient } from '@nikhaar/contract';
import { ConfirmDialog, errorMessage, Notice } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';

export function DeleteDialog({ client, onClose }: { client: SalonClient; onClose: () => void }): ReactNode {
  const write = useWrite();
  const navigate = useNavigate();
  const remove = useMutation({
    mutationFn: () =>
      write(deleteSalonClient, { params: { id: client.id } }, async () => {
        await navigate(`${paths.ownerClients}?salon=${client.salon_id}`, { replace: true });
        toast({ kind: 'success', title: 'Client deleted' });
      }),
  });

  return (
    <ConfirmDialog
      open
      danger
      title={`Delete ${client.name}?`}
      confirmLabel="Delete Client"
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <Stack>
        <p>Their details and notes are removed for good.</p>
        {remove.error && <Notice kind="error">{errorMessage(remove.error)}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}
