import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, line, retryable } from '../fields';
import { wholePercent } from '../money-fields';
import { deskRights } from '../records/desk-rights';

export const INVITATION_DAYS = 7;

const deskLogin = z.object({
  id: z.int(),
  name: z.string(),
  username: z.string(),
  rights: deskRights,
  created_at: z.string(),
});
export type DeskLogin = z.output<typeof deskLogin>;

const deskInvitation = z.object({ id: z.int(), label: z.nullable(z.string()), expires_at: z.string() });
export type DeskInvitation = z.output<typeof deskInvitation>;

export const listDeskLogins = defineCall({
  method: 'GET',
  path: '/api/salons/:id/desk-logins',
  summary: "The accounts that work a salon's desk",
  access: ['salon_owner'],
  reads: ['access'],
  params: byId,
  output: z.array(deskLogin),
});

export const setDeskRights = defineCall({
  method: 'PUT',
  path: '/api/desk-logins/:id/rights',
  summary: 'Say whether a desk login may refund and undo, and how large a discount it may give',
  access: ['salon_owner'],
  changes: ['access', 'salons'],
  params: byId,
  body: z.partial(
    z.object({
      may_refund: flag('Refunds'),
      may_undo: flag('Undo'),
      max_discount_percent: wholePercent('The largest discount'),
    }),
  ),
  output: deskRights,
});

export const revokeDeskLogin = defineCall({
  method: 'DELETE',
  path: '/api/desk-logins/:id',
  summary: "End a desk login's access to the salon at once",
  access: ['salon_owner'],
  changes: ['access'],
  params: byId,
});

export const listDeskInvitations = defineCall({
  method: 'GET',
  path: '/api/salons/:id/desk-invitations',
  summary: 'Invitations that can still be accepted',
  access: ['salon_owner'],
  reads: ['access'],
  params: byId,
  output: z.array(deskInvitation),
});

export const createDeskInvitation = defineCall({
  method: 'POST',
  path: '/api/salons/:id/desk-invitations',
  summary: 'Make a single-use link for a desk login. Its token is given this once',
  access: ['salon_owner'],
  changes: ['access'],
  params: byId,
  headers: retryable,
  body: z.object({ label: clearable(line('Name', { max: 80 })) }),
  output: z.extend(deskInvitation, { token: z.string() }),
  creates: true,
});

export const revokeDeskInvitation = defineCall({
  method: 'DELETE',
  path: '/api/desk-invitations/:id',
  summary: 'Withdraw an invitation',
  access: ['salon_owner'],
  changes: ['access'],
  params: byId,
});

const deskLinkCall = {
  path: '/api/desk-links/:token',
  access: ['salon_owner'],
  params: z.object({ token: line('The link', { max: 200 }) }),
  output: z.object({ salon_id: z.int(), salon_name: z.string(), city: z.string(), has_access: z.boolean() }),
} as const;

export const getDeskLink = defineCall({
  ...deskLinkCall,
  method: 'GET',
  summary: 'The salon that a link invites the user to',
  reads: ['access'],
});

export const acceptDeskLink = defineCall({
  ...deskLinkCall,
  method: 'POST',
  summary: "Join a salon's desk. Someone who has access already does not use the link up",
  changes: ['access', 'salons'],
});
