import type { Salon } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Tag } from '../../labels/tag';
import { useT } from '../../language/use-t';

export function WaitBadge({ salon: { wait_minutes } }: { salon: Pick<Salon, 'wait_minutes'> }): ReactNode {
  const t = useT();
  if (typeof wait_minutes !== 'number') return null;
  return (
    <Tag $tone={wait_minutes > 0 ? 'warning' : 'success'}>
      {wait_minutes > 0
        ? t('Walk-in wait: about {duration}', { duration: t.duration(wait_minutes) })
        : t('No wait for walk-ins')}
    </Tag>
  );
}
