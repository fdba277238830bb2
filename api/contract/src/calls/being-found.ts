import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, line } from '../fields';

export const DAYS_OF_WAYS = 90;

const salonAddress = z.object({
  name: z.string(),
  /** These still lead to the salon. The latest comes first. */
  earlier: z.array(z.string()),
});
export type SalonAddress = z.output<typeof salonAddress>;

const addressCall = {
  path: '/api/salons/:id/address',
  access: ['salon_owner'],
  params: byId,
  output: salonAddress,
} as const;

export const getAddress = defineCall({
  ...addressCall,
  method: 'GET',
  summary: "A salon's named address",
  reads: ['salons'],
});

export const setAddress = defineCall({
  ...addressCall,
  method: 'PUT',
  summary: "Change a salon's named address. It is brought to lower-case Latin letters, digits and hyphens",
  changes: ['salons'],
  body: z.object({ name: line('Address', { min: 1, max: 200 }) }),
});

export const countWaysFound = defineCall({
  method: 'GET',
  path: '/api/salons/:id/ways-found',
  summary: `The online bookings made in the last ${DAYS_OF_WAYS} days, by the link that brought them`,
  access: ['salon_owner'],
  reads: ['visits'],
  params: byId,
  output: z.array(
    z.object({
      /** `poster`, `instagram`, `google` or `link`. Null when none of them did. */
      way: z.nullable(z.string()),
      /** Cancelled visits are left out. */
      booked: z.int(),
      completed: z.int(),
    }),
  ),
});
