import {
  createSalonClient,
  getSalonClient,
  listClients,
  request,
  type SalonClient,
  updateSalonClient,
} from '@nikhaar/contract';
import {
  Button,
  Dialog,
  DialogActions,
  Notice,
  refresh,
  TextField,
  useCallForm,
  useCreate,
} from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Fields = styled.div`
  display: grid;
  gap: 16px;
`;

interface ClientDialogProps {
  salonId: number;
  /** With an id, the client to edit. Without one, what a new client's form starts with. */
  start: Partial<SalonClient>;
  onSaved: (client: SalonClient) => void;
  onClose: () => void;
}

export function ClientDialog({ salonId, start, onSaved, onClose }: ClientDialogProps): ReactNode {
  const queryClient = useQueryClient();
  const { id } = start;
  const create = useCreate();
  const form = useCallForm(createSalonClient, {
    defaultValues: {
      name: start.name ?? '',
      phone: start.phone_display ?? start.phone ?? '',
      email: start.email ?? '',
    },
    async onSubmit(body): Promise<void> {
      const client = await (id
        ? request(updateSalonClient, { params: { id }, body })
        : create(createSalonClient, { params: { id: salonId }, body }));
      await refresh(queryClient, listClients, getSalonClient);
      toast({ kind: 'success', title: id ? 'Client updated' : 'Client added' });
      onSaved(client);
    },
  });

  return (
    <Dialog open title={id ? 'Edit Client' : 'Add Client'} onClose={onClose}>
      <form noValidate onSubmit={form.submit}>
        <Fields>
          <TextField label="Phone (optional)" type="tel" autoComplete="off" {...form.field('phone')} />
          <TextField label="Name" autoComplete="off" autoCapitalize="words" {...form.field('name')} />
          <TextField label="Email (optional)" type="email" autoComplete="off" {...form.field('email')} />
          {form.formError && <Notice kind="error">{form.formError}</Notice>}
        </Fields>
        <DialogActions>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={form.formState.isSubmitting}>
            Save Client
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
