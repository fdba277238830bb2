import { addDays, formatClock, formatDay, type Salon } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Tag } from '../../labels/tag';

type Hours = Pick<Salon, 'open_now' | 'next_opening' | 'today'>;

function statusOf({ open_now, next_opening, today }: Hours): string {
  if (open_now) return 'Open Now';
  if (!next_opening) return 'Closed';
  const { date, open } = next_opening;
  if (date === today.date) return `Opens ${formatClock(open)}`;
  return `Opens ${date === addDays(today.date, 1) ? 'tomorrow' : formatDay(date)}, ${formatClock(open)}`;
}

export function OpenBadge({ salon, className }: { salon: Hours; className?: string }): ReactNode {
  return (
    <Tag className={className} $tone={salon.open_now ? 'success' : 'neutral'}>
      {statusOf(salon)}
    </Tag>
  );
}
