import { PRODUCT_NAME, paths, type Salon } from '@nikhaar/contract';
import { IconButton } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';

async function copy(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast({ kind: 'success', title: 'Link copied to clipboard!' });
  } catch {
    toast({ kind: 'error', title: 'Could not copy the link', text: url });
  }
}

async function share({ id, name }: Salon): Promise<void> {
  const url = new URL(paths.salon(id), location.origin).href;
  if (!navigator.share) return copy(url);
  try {
    await navigator.share({ title: name, text: `${name} on ${PRODUCT_NAME}`, url });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!wasDismissed) await copy(url);
  }
}

export function ShareButton({ salon }: { salon: Salon }): ReactNode {
  return (
    <IconButton label="Share" onClick={() => share(salon)}>
      <Share2 />
    </IconButton>
  );
}
