import { addDays, type Salon } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Tag } from '../../labels/tag';
import type { Translator } from '../../language/translator';
import { useT } from '../../language/use-t';

type Hours = Pick<Salon, 'open_now' | 'next_opening' | 'today'>;

function statusOf(t: Translator, { open_now, next_opening, today }: Hours): string {
  if (open_now) return t('Open Now');
  if (!next_opening) return t('Closed');
  const { date, open } = next_opening;
  if (date === today.date) return t('Opens {clock}', { clock: t.clock(open) });
  if (date === addDays(today.date, 1)) return t('Opens tomorrow, {clock}', { clock: t.clock(open) });
  return t('Opens {day}, {clock}', { day: t.day(date), clock: t.clock(open) });
}

export function OpenBadge({ salon, className }: { salon: Hours; className?: string }): ReactNode {
  const t = useT();
  return (
    <Tag className={className} $tone={salon.open_now ? 'success' : 'neutral'}>
      {statusOf(t, salon)}
    </Tag>
  );
}
