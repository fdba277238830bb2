import type { EventKind } from '../../platform/events';
import type { Actor } from '../identity';
import type { SalonRow } from './salon-row';

export interface SalonUnlisted {
  salon: SalonRow;
  actor: Actor;
}

/** It was closed down, suspended or turned down. */
export const salonUnlisted: EventKind<SalonUnlisted> = { name: 'salonUnlisted' };
