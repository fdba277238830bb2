import type { VisitEvent } from '@nikhaar/contract';
import type { Emit } from '../../platform/events';
import type { UserRow } from './user-row';

/** Who makes a change and when, with the means to set off what follows from it. */
export interface Actor {
  side: VisitEvent['by'];
  user: UserRow | null;
  now: number;
  emit: Emit;
}

/** For a change that is shown as the site's own, such as an expiry or an admin's decision. */
export function systemActor({ now, emit }: Pick<Actor, 'now' | 'emit'>): Actor {
  return { side: 'system', user: null, now, emit };
}
