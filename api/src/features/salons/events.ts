import type { SalonRow } from '../../db/models/salon';
import type { EventKind } from '../../events';
import type { Actor } from '../accounts/actor';

export interface SalonUnlisted {
  salon: SalonRow;
  actor: Actor;
}

/** It was closed down, suspended or turned down. */
export const salonUnlisted: EventKind<SalonUnlisted> = { name: 'salonUnlisted' };
