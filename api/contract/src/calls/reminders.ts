import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, flag } from '../fields';

const reminder = z.object({
  /** The visit's. */
  id: z.int(),
  date: z.string(),
  client_name: z.string(),
  services: z.string(),
  phone_display: z.nullable(z.string()),
  /** Opens WhatsApp with the reminder, in the client's language. Null without a number that could have it. */
  whatsapp_url: z.nullable(z.string()),
  /** The desk has ticked it off. */
  reminded: z.boolean(),
  /** The site has sent a reminder to their phone. */
  sent_by_site: z.boolean(),
  /** They tapped Confirm on it. */
  coming: z.boolean(),
});
export type Reminder = z.output<typeof reminder>;

export const listReminders = defineCall({
  method: 'GET',
  path: '/api/salons/:id/reminders',
  summary: "Tomorrow's confirmed visits, and whether each client has been reminded",
  access: ['salon_owner'],
  reads: ['visits', 'clients'],
  params: byId,
  output: z.array(reminder),
});

export const markReminded = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id/reminded',
  summary: 'Tick a reminder off, or take the tick back. The server sends nothing',
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
  body: z.object({ reminded: flag('Reminded') }),
});
