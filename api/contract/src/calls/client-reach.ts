import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, flag } from '../fields';

const clientReach = z.object({
  /** The account that verified the client's number sees their visits and balances. */
  linked: z.boolean(),
  /** The salon has recorded their consent to messages on WhatsApp. */
  whatsapp_agreed: z.boolean(),
  /** The number has said STOP since. */
  whatsapp_stopped: z.boolean(),
});
export type ClientReach = z.output<typeof clientReach>;

export const getClientReach = defineCall({
  method: 'GET',
  path: '/api/clients/:id/reach',
  summary: "Whether a client's number is linked to an account, and may be sent WhatsApp messages",
  access: ['salon_owner'],
  reads: ['clients'],
  params: byId,
  output: clientReach,
});

export const setClientReach = defineCall({
  method: 'PUT',
  path: '/api/clients/:id/reach',
  summary: 'Link a client to the account that verified their number, or record their consent to WhatsApp',
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
  body: z.object({ linked: z.optional(flag('Linked')), whatsapp_agreed: z.optional(flag('WhatsApp')) }),
  output: clientReach,
});
