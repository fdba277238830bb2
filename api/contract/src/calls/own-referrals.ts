import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line } from '../fields';

export const salonAmount = z.object({ salon_id: z.int(), salon_name: z.string(), amount: z.int() });

const myReferrals = z.object({
  code: z.string(),
  /** The first name of whoever invited this customer. */
  invited_by: z.nullable(z.string()),
  /** By first name, the newest first. `earned` is what their visits earned this customer. */
  friends: z.array(z.object({ name: z.string(), joined_at: z.string(), earned: z.int() })),
  credit: z.array(salonAmount),
  /** The rewards of up to twelve listed salons: those the customer has booked first, then the largest. */
  offers: z.array(salonAmount),
});
export type MyReferrals = z.output<typeof myReferrals>;

export const getMyReferrals = defineCall({
  method: 'GET',
  path: '/api/user/referrals',
  summary: "The customer's referral code, the friends who used it, and their credit by salon",
  access: ['customer'],
  reads: ['referrals'],
  output: myReferrals,
});

export const acceptReferral = defineCall({
  method: 'PUT',
  path: '/api/user/referrer',
  summary: "Accept a friend's invitation. It is for new customers, before their first completed visit",
  access: ['customer'],
  changes: ['referrals'],
  body: z.object({ code: line('Code', { min: 1, max: 60 }) }),
  output: z.object({ invited_by: z.string() }),
});
