import type { EventKind } from '../../platform/events';
import type { Actor } from '../identity';
import type { VisitEventRow, VisitRow } from './visit-rows';

/** The visit comes with its parts. */
export interface VisitTouched {
  visit: VisitRow;
  actor: Actor;
}

/** A change that has just been written in the visit's history. */
export interface VisitChange extends VisitTouched, Pick<VisitEventRow, 'kind' | 'details'> {
  /** Set when nobody answered a request or paid its deposit in time, or when a completion is part of a checkout. */
  occasion?: 'expiry' | 'unpaid' | 'checkout';
  /** For a move, the members who had it before. */
  formerStaffIds?: number[];
}

export const visitBooked: EventKind<VisitTouched> = { name: 'visitBooked' };
export const visitConfirmed: EventKind<VisitChange> = { name: 'visitConfirmed' };
export const visitMoved: EventKind<VisitChange> = { name: 'visitMoved' };
export const visitCancelled: EventKind<VisitChange> = { name: 'visitCancelled' };
export const visitCompleted: EventKind<VisitChange> = { name: 'visitCompleted' };
/** It was marked as a no-show. */
export const visitMissed: EventKind<VisitChange> = { name: 'visitMissed' };
/** The desk has put it under another client. */
export const visitGivenAway: EventKind<VisitTouched> = { name: 'visitGivenAway' };

/** A completion or a no-show is about to be undone. A reaction can still refuse it. */
export const settlementUndoing: EventKind<VisitTouched> = { name: 'settlementUndoing' };
export const settlementUndone: EventKind<VisitChange> = { name: 'settlementUndone' };

/** A customer is about to be given a time. Whoever has been waiting for one comes first. */
export const bookingBegun: EventKind<{ salonId: number; day: string; now: number }> = {
  name: 'bookingBegun',
};
