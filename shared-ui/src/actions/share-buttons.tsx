import { Check, Copy, MessageCircle } from 'lucide-react';
import { type ReactNode, type RefObject, useState } from 'react';
import { useT } from '../language/use-t';
import { Button, ButtonLink } from './button';

/** Copies a field's link. Where the browser does not allow that, it selects the link for the user to copy. */
export function CopyLinkButton({ field }: { field: RefObject<HTMLInputElement | null> }): ReactNode {
  const t = useT();
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.current?.value ?? '');
      setCopied(true);
    } catch {
      field.current?.select();
    }
  }

  return (
    <Button onClick={copy} aria-live="polite">
      {copied ? <Check /> : <Copy />}
      {copied ? t('Copied') : t('Copy Link')}
    </Button>
  );
}

/** Opens WhatsApp with a message, for the user to choose who gets it. */
export function WhatsAppButton({ message }: { message: string }): ReactNode {
  const t = useT();
  return (
    <ButtonLink
      variant="outline"
      to={`https://wa.me/?text=${encodeURIComponent(message)}`}
      target="_blank"
      rel="noreferrer"
    >
      <MessageCircle />
      {t('WhatsApp')}
    </ButtonLink>
  );
}
