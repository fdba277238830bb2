import { createDeskInvitation, INVITATION_DAYS, request, type Salon } from '@nikhaar/contract';
import { Button, ButtonLink, Dialog, DialogActions, paths, TextField, useCallForm } from '@nikhaar/shared-ui';
import { Check, Copy, MessageCircle } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { FormDialog } from '../salons/parts/form-dialog';
import { useChanged } from '../salons/parts/use-change';

interface InviteDialogProps {
  salon: Salon;
  onClose: () => void;
}

function LinkDialog({ salon, token, onClose }: InviteDialogProps & { token: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = location.origin + paths.auth({ role: 'salon_owner', redirect: paths.joinDesk(token) });
  const message = `Join the front desk of ${salon.name}: ${link}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      field.current?.select();
    }
  }

  return (
    <Dialog open title="Send this link" onClose={onClose}>
      <TextField
        ref={field}
        readOnly
        label="Invitation link"
        hint={`It works once, for ${INVITATION_DAYS} days, and is not shown again. Whoever opens it can see your diary and clients.`}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <DialogActions>
        <ButtonLink
          variant="outline"
          to={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          <MessageCircle />
          WhatsApp
        </ButtonLink>
        <Button onClick={copy} aria-live="polite">
          {copied ? <Check /> : <Copy />}
          {copied ? 'Copied' : 'Copy Link'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function InviteDialog({ salon, onClose }: InviteDialogProps): ReactNode {
  const changed = useChanged();
  const [token, setToken] = useState<string>();
  const form = useCallForm(createDeskInvitation, {
    defaultValues: { label: '' },
    async onSubmit(body) {
      const invitation = await request(createDeskInvitation, { params: { id: salon.id }, body });
      await changed();
      setToken(invitation.token);
    },
  });

  if (token) return <LinkDialog salon={salon} token={token} onClose={onClose} />;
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
