import { Button, ButtonLink, Dialog, DialogActions, TextField } from '@nikhaar/shared-ui';
import { Check, Copy, MessageCircle } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';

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
  const [copied, setCopied] = useState(false);
  const message = `${intro}: ${link}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      field.current?.select();
    }
  }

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
