import { CopyLinkButton, Dialog, DialogActions, TextField, WhatsAppButton } from '@nikhaar/shared-ui';
import { type ReactNode, useRef } from 'react';

interface ShareLinkDialogProps {
  title: string;
  label: string;
  hint: string;
  link: string;
  /** Goes before the link in a WhatsApp message. */
  intro: string;
  onClose: () => void;
}

export function ShareLinkDialog({
  title,
  label,
  hint,
  link,
  intro,
  onClose,
}: ShareLinkDialogProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const message = `${intro}: ${link}`;

  return (
    <Dialog open title={title} onClose={onClose}>
      <TextField
        ref={field}
        readOnly
        label={label}
        hint={hint}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <DialogActions>
        <WhatsAppButton message={message} />
        <CopyLinkButton field={field} />
      </DialogActions>
    </Dialog>
  );
}
