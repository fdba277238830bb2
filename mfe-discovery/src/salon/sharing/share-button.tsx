import { inLanguage, PRODUCT_NAME, paths, type Salon } from '@nikhaar/contract';
import { IconButton, type Translator, useT } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';

async function copy(t: Translator, url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast({ kind: 'success', title: t('Link copied to clipboard!') });
  } catch {
    toast({ kind: 'error', title: t('Could not copy the link'), text: url });
  }
}

async function share(t: Translator, { id, name }: Salon): Promise<void> {
  const url = new URL(inLanguage(t.language, paths.salon(id)), location.origin).href;
  if (!navigator.share) return copy(t, url);
  try {
    await navigator.share({
      title: name,
      text: t('{name} on {product}', { name, product: PRODUCT_NAME }),
      url,
    });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!wasDismissed) await copy(t, url);
  }
}

export function ShareButton({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  return (
    <IconButton label={t('Share')} onClick={() => share(t, salon)}>
      <Share2 />
    </IconButton>
  );
}
