import type { NavigationLink } from '@nikhaar/contract';
import type { ReactNode } from 'react';

export function LinkIcon({ link: { icon = '' }, size }: { link: NavigationLink; size: number }): ReactNode {
  return (
    <svg
      className="lucide"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
      // A remote's build drew it, and is trusted as its scripts are.
      dangerouslySetInnerHTML={{ __html: icon }}
    />
  );
}
