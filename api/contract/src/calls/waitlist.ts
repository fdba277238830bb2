import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, retryable } from '../fields';
import { GRID_MINUTES } from '../hours';
import { clockOf, endMinutesOf, minutesOf } from '../time';
import { clockTime, day } from '../time-fields';
import { visitServiceIds } from './availability';

export const OFFER_MINUTES = 15;

export const waitlistWish = z.object({
  service_ids: visitServiceIds,
  date: day,
  /** Bounds on the start, `to` excluded. Left out, any time of the day will do. */
  from: z._default(clockTime('From'), '00:00'),
  to: z._default(clockTime('To'), '00:00'),
  staff_id: clearable(id('Staff')),
});
export type WaitlistWish = z.output<typeof waitlistWish>;

export const waitlistEntry = z.object({
  id: z.int(),
  salon_id: z.int(),
  salon_name: z.string(),
  service_ids: z.array(z.int()),
  services: z.array(z.string()),
  date: z.string(),
  from: z.string(),
  to: z.string(),
  staff_id: z.nullable(z.int()),
  staff_name: z.nullable(z.string()),
  /** A time that only this person can book, until it expires. */
  offer: z.nullable(z.object({ date: z.string(), expires_at: z.string() })),
});
export type WaitlistEntry = z.output<typeof waitlistEntry>;

/** The first and the last start on the grid that an entry's range takes in. */
export function startsOf({ from, to }: Pick<WaitlistEntry, 'from' | 'to'>): [string, string] {
  const [first, end] = [minutesOf(from), endMinutesOf(to)];
  return [from, clockOf(first + Math.floor((end - 1 - first) / GRID_MINUTES) * GRID_MINUTES)];
}

export const joinWaitlist = defineCall({
  method: 'POST',
  path: '/api/salons/:id/waitlist',
  summary: 'Wait for a time to come free. Asking for the same again keeps the place in line',
  access: ['customer'],
  changes: ['waiting', 'visits'],
  wrongRole: 'Only customers can book appointments',
  params: byId,
  headers: retryable,
  body: waitlistWish,
  output: waitlistEntry,
  creates: true,
});

export const listMyWaitlist = defineCall({
  method: 'GET',
  path: '/api/user/waitlist',
  summary: 'What the customer is waiting for, and any offers',
  access: ['customer'],
  reads: ['waiting', 'visits'],
  output: z.array(waitlistEntry),
});

export const leaveWaitlist = defineCall({
  method: 'DELETE',
  path: '/api/waitlist/:id',
  summary: 'Take an entry off the waitlist. Its offer goes to the next in line',
  access: ['customer', 'salon_owner'],
  changes: ['waiting', 'visits'],
  params: byId,
});
