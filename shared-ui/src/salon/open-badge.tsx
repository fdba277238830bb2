import type { ReactNode } from 'react';
import { Tag } from '../labels/tag';

export function OpenBadge({ isOpen, className }: { isOpen: boolean; className?: string }): ReactNode {
  return (
    <Tag className={className} $tone={isOpen ? 'success' : 'neutral'}>
      {isOpen ? 'Open Now' : 'Closed'}
    </Tag>
  );
}
