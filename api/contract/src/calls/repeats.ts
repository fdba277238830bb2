import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, override, retryable, wholeNumber } from '../fields';
import { visit } from '../records/visit';
import { day, instant } from '../time-fields';

export const MOST_REPEATS = 52;

const rule = z
  .object({
    every_weeks: wholeNumber('Weeks', { min: 1, max: 26 }),
    /** How many visits in all, the first included. */
    count: z.optional(wholeNumber('Number of visits', { min: 2, max: MOST_REPEATS })),
    /** In place of `count`, the last day on which one may fall. */
    until: z.optional(day),
  })
  .check(
    z.refine(({ count, until }) => (count === undefined) !== (until === undefined), {
      error: 'Give either the number of visits or the last day',
      path: ['count'],
    }),
  );
export type RepeatRule = z.output<typeof rule>;

/** Each later date. One with a `problem`, such as a closed day or a clash, is left out. */
const repeats = z.array(z.object({ date: z.string(), problem: z.nullable(z.string()) }));

export const previewRepeats = defineCall({
  method: 'POST',
  path: '/api/appointments/:id/repeat-plans',
  summary: 'The dates on which a visit would repeat, naming clashes and closed days. Nothing is stored',
  access: ['salon_owner'],
  reads: ['visits', 'salons', 'menu', 'team'],
  params: byId,
  body: rule,
  output: repeats,
});

export const bookRepeats = defineCall({
  method: 'POST',
  path: '/api/appointments/:id/repeats',
  summary:
    "Book a visit again every few weeks at today's prices, on each date that has no problem. Answers with the later visits",
  access: ['salon_owner'],
  changes: ['visits', 'clients'],
  params: byId,
  headers: retryable,
  body: rule,
  output: z.array(visit),
  creates: true,
});

export const moveFollowing = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id/following',
  summary: 'Move a repeating visit, and shift each later one as far. Either all move or none does',
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
  body: z.object({ date: z.optional(instant), staff_id: clearable(id('Staff')), override }),
  output: z.array(visit),
});

export const cancelFollowing = defineCall({
  method: 'DELETE',
  path: '/api/appointments/:id/following',
  summary: 'Cancel a repeating visit and each later one',
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
});
