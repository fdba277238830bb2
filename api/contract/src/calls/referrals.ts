import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, paging, wholeNumber } from '../fields';

export const getReferralOffer = defineCall({
  method: 'GET',
  path: '/api/salons/:id/referral-offer',
  summary: "A salon's referral reward, the credit it has given, and how much of that is unspent",
  access: ['salon_owner'],
  reads: ['referrals'],
  params: byId,
  output: z.object({ reward: z.int(), given: z.int(), outstanding: z.int() }),
});

export const setReferralOffer = defineCall({
  method: 'PUT',
  path: '/api/salons/:id/referral-offer',
  summary: 'Set the rupees that each side of a referral gets. 0 ends the offer, and earned credit stays',
  access: ['salon_owner'],
  changes: ['referrals'],
  params: byId,
  body: z.object({ reward: wholeNumber('Reward', { min: 0, max: 5000, tooSmall: 'Enter a reward, or 0' }) }),
  output: z.object({ reward: z.int() }),
});

export const listSalonReferrals = defineCall({
  method: 'GET',
  path: '/api/salons/:id/referrals',
  summary: 'The first visits that earned a referral reward at a salon, the latest first',
  access: ['salon_owner'],
  reads: ['referrals'],
  params: byId,
  query: z.object(paging),
  output: z.object({
    id: z.int(),
    created_at: z.string(),
    appointment_id: z.int(),
    friend_name: z.string(),
    referrer_first_name: z.string(),
    reward: z.int(),
  }),
  paged: true,
});
