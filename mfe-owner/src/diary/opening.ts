import type { SalonClient } from '@nikhaar/contract';

/** Where in the diary something new goes: a tapped gap, or the present moment with whoever is free. */
export interface Opening {
  startsAt: number;
  staffId?: number;
  /** How long the member is free from then, if anything follows. */
  freeMinutes?: number;
  /** Whom it is for, when the booking starts from their page. */
  client?: SalonClient;
}
