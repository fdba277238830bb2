import { paths, type SalonClient, shareClientPackages } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  ConfirmDialog,
  CopyLinkButton,
  Dialog,
  DialogActions,
  ErrorState,
  PageSpinner,
  TextField,
} from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useMySalon } from '../kit/use-my-salon';
import { whatsAppTo } from '../kit/whatsapp';

export function LinkDialog({ client, onClose }: { client: SalonClient; onClose: () => void }): ReactNode {
  const write = useWrite();
  const salon = useMySalon(client.salon_id);
  const field = useRef<HTMLInputElement>(null);
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, data, error, variables } = useMutation({
    mutationFn: (renew: boolean) =>
      write(shareClientPackages, { params: { id: client.id }, body: { renew } }),
  });
  useEffect(() => mutate(false), [mutate]);

  if (isAsking) {
    return (
      <ConfirmDialog
        open
        title="Make a new link?"
        confirmLabel="Make a New Link"
        onConfirm={() => {
          setIsAsking(false);
          mutate(true);
        }}
        onClose={() => setIsAsking(false)}
      >
        <p>The links that {client.name} has been sent stop working.</p>
      </ConfirmDialog>
    );
  }
  const link = data && location.origin + paths.sharedPackages(data.token);
  const message = `Hello ${client.name}, see what is left in your packages at ${salon?.name ?? 'our salon'}: ${link}`;
  return (
    <Dialog open title="Send Packages" onClose={onClose}>
      {link ? (
        <>
          <TextField
            ref={field}
            label="Private link"
            hint="Anyone who has it can see this client's name, balances and their history."
            readOnly
            value={link}
          />
          <DialogActions>
            <Button variant="ghost" onClick={() => setIsAsking(true)}>
              New Link
            </Button>
            <ButtonLink
              variant="outline"
              to={whatsAppTo(client.phone, message)}
              target="_blank"
              rel="noreferrer"
            >
              <MessageCircle />
              WhatsApp
            </ButtonLink>
            <CopyLinkButton field={field} />
          </DialogActions>
        </>
      ) : error ? (
        <ErrorState error={error} onRetry={() => mutate(variables)} />
      ) : (
        <PageSpinner />
      )}
    </Dialog>
  );
}
