import * as z from 'zod/mini';
import { defineCall } from '../call';
import { asTyped, byId, id, oneOf } from '../fields';
import { member } from '../records/member';
import { MAX_VISIT_SERVICES } from '../records/visit';
import { GENDERS, type Gender } from '../taxonomy';
import { day } from '../time-fields';

export const NO_SERVICE = 'Please select a service';

export const visitServiceIds = z
  .array(id('Service', NO_SERVICE), 'Services must be a list of ids')
  .check(
    z.minLength(1, NO_SERVICE),
    z.maxLength(MAX_VISIT_SERVICES, `A visit can have at most ${MAX_VISIT_SERVICES} services`),
  );

/** One id, or several joined by commas. */
export const queryServiceIds = asTyped<number | string | number[], number[]>(
  (input) => String(input).split(','),
  visitServiceIds,
);

const wish = {
  service_id: z.optional(queryServiceIds),
  /** `any` sets aside the wish of a visit that is being moved. */
  staff_id: z.optional(
    z.pipe(
      z.union([z.literal('any'), id('Staff')], "Staff must be a member's id, or any"),
      z.transform((wanted: number | 'any') => (wanted === 'any' ? null : wanted)),
    ),
  ),
  /** `any` sets aside the preference of a visit that is being moved. */
  staff_gender: z.optional(
    z.pipe(
      oneOf('Staff gender', [...GENDERS, 'any']),
      z.transform((wanted: Gender | 'any') => (wanted === 'any' ? null : wanted)),
    ),
  ),
  /** A visit that is being moved: its own time counts as free, and its own services are used. */
  appointment_id: z.optional(id('Appointment')),
};

export const listMembers = defineCall({
  method: 'GET',
  path: '/api/salons/:id/staff',
  summary: "A salon's team",
  access: 'public',
  reads: ['salons', 'menu', 'team'],
  params: byId,
  output: z.array(member),
});

export const getAvailability = defineCall({
  method: 'GET',
  path: '/api/salons/:id/availability',
  summary: "One day's free starts, in order",
  access: 'public',
  reads: ['visits', 'salons', 'menu', 'team'],
  params: byId,
  query: z.object({ ...wish, date: day }),
  output: z.object({
    date: z.string(),
    slots: z.array(z.string()),
    /** For each of `slots`, what the visit comes to with the members who would do it. */
    times: z.array(
      z.object({
        date: z.string(),
        total_price: z.int(),
        items: z.array(z.object({ price: z.int(), duration: z.int() })),
      }),
    ),
  }),
});

export const getAvailableDays = defineCall({
  method: 'GET',
  path: '/api/salons/:id/availability/days',
  summary: 'The number of free starts on each day of the booking window',
  access: 'public',
  reads: ['visits', 'salons', 'menu', 'team'],
  params: byId,
  query: z.object(wish),
  output: z.array(z.object({ date: z.string(), free: z.int() })),
});
