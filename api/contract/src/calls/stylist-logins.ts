import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, retryable } from '../fields';

const stylistLogin = z.object({
  id: z.int(),
  staff_id: z.int(),
  /** Null until somebody accepts the link. */
  account: z.nullable(z.object({ name: z.string(), username: z.string() })),
  /** When the link stops working, if nobody has accepted it. */
  expires_at: z.string(),
});
export type StylistLogin = z.output<typeof stylistLogin>;

export const listStylistLogins = defineCall({
  method: 'GET',
  path: '/api/salons/:id/stylist-logins',
  summary: "The members' own logins, and the links to one that can still be accepted",
  access: ['salon_owner'],
  reads: ['access', 'team'],
  params: byId,
  output: z.array(stylistLogin),
});

export const inviteStylist = defineCall({
  method: 'POST',
  path: '/api/staff/:id/stylist-invitations',
  summary:
    "Make a single-use link to a member's own login, in place of any earlier one. Its token is given this once",
  access: ['salon_owner'],
  changes: ['access'],
  params: byId,
  headers: retryable,
  output: z.object({ id: z.int(), expires_at: z.string(), token: z.string() }),
  creates: true,
});

export const revokeStylistLogin = defineCall({
  method: 'DELETE',
  path: '/api/stylist-logins/:id',
  summary: "Withdraw the link, or end the member's login at once if it has been accepted",
  access: ['salon_owner'],
  changes: ['access', 'user'],
  params: byId,
});
