import { createDeskInvitation, INVITATION_DAYS, paths, type Salon } from '@nikhaar/contract';
import { TextField } from '@nikhaar/shared-ui';
import { FormDialog } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { ShareLinkDialog } from './share-link-dialog';

interface InviteDialogProps {
  salon: Salon;
  onClose: () => void;
}

export function InviteDialog({ salon, onClose }: InviteDialogProps): ReactNode {
  const write = useWrite();
  const [token, setToken] = useState<string>();
  const form = useCallForm(createDeskInvitation, {
    defaultValues: { label: '' },
    async onSubmit(body) {
      const invitation = await write(createDeskInvitation, { params: { id: salon.id }, body });
      setToken(invitation.token);
    },
  });

  if (token) {
    return (
      <ShareLinkDialog
        title="Send this link"
        label="Invitation link"
        hint={`It works once, for ${INVITATION_DAYS} days, and is not shown again. Whoever opens it can see your diary and clients.`}
        link={location.origin + paths.auth({ role: 'salon_owner', redirect: paths.joinDesk(token) })}
        intro={`Join the front desk of ${salon.name}`}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog title="Invite a Desk Login" form={form} submitLabel="Create Link" onClose={onClose}>
      <TextField
        label="Who is it for? (optional)"
        hint="They open the link, register as a Salon Owner or log in, and join with their own password."
        autoComplete="off"
        {...form.field('label')}
      />
    </FormDialog>
  );
}
