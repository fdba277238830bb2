import type { Day } from '@nikhaar/contract';
import type { BookingRules } from '../../../schedule/day-plan';
import type { DayPlan } from '../../../schedule/free-times';
import type { Colleague, Quote } from '../../../schedule/steps';
import type { Stretch } from '../../../schedule/stretches';
import type { SalonRow } from '../../salon';

/** A salon's revision, just read from the database. Every write to the salon changes it: see `transact`. */
export type Stamp = Pick<SalonRow, 'id' | 'revision'>;

/**
 * What a process remembers of a salon's diary. It is all read after its revision was, and used only while the
 * database still has that revision, so it never lacks a committed write. Bookings do not rely on it.
 */
export interface KeptDiary extends Stamp {
  rules: BookingRules;
  team: Colleague[];
  stretches: Stretch[];
  days: Map<Day, DayPlan>;
  quotes: Map<number, Quote>;
  /** Some of its time is held for the waitlist, and so is free to one customer. */
  hasOffers: boolean;
}
