import type { NewSalon } from '@nikhaar/contract';
import type { EventKind } from '../../platform/events';
import type { Actor } from '../identity';
import type { SalonRow } from './salon-row';

export interface SalonUnlisted {
  salon: SalonRow;
  actor: Actor;
}

/** It was closed down, suspended or turned down. */
export const salonUnlisted: EventKind<SalonUnlisted> = { name: 'salonUnlisted' };

export interface SalonCopied extends Pick<NewSalon, 'prefix' | 'gstin'> {
  from: SalonRow;
  to: SalonRow;
  /** The id of each copy on the new menu, by the original's id. */
  serviceIds: ReadonlyMap<number, number>;
  now: number;
}

/** A new branch has been given another salon's menu and settings. */
export const salonCopied: EventKind<SalonCopied> = { name: 'salonCopied' };

/** Some services need another room than before, or none. */
export const roomsChanged: EventKind<{ salonId: number; now: number }> = { name: 'roomsChanged' };
