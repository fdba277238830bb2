import * as z from 'zod/mini';
import { defineCall } from '../call';
import { phone } from '../contact-fields';
import { byId, clearable, id, line, retryable } from '../fields';
import { visit } from '../records/visit';
import { waitlistEntry, waitlistWish } from './waitlist';

const deskEntry = z.extend(waitlistEntry, {
  name: z.string(),
  phone: z.nullable(z.string()),
  phone_display: z.nullable(z.string()),
  /** They joined online, and book an offer themselves. */
  is_online: z.boolean(),
});
export type DeskWaitlistEntry = z.output<typeof deskEntry>;

export const listWaitlist = defineCall({
  method: 'GET',
  path: '/api/salons/:id/waitlist',
  summary: "A salon's waitlist, by day and then in the order of the line",
  access: ['salon_owner'],
  reads: ['waiting', 'visits', 'clients'],
  params: byId,
  output: z.array(deskEntry),
});

export const addToWaitlist = defineCall({
  method: 'POST',
  path: '/api/salons/:id/waitlist/clients',
  summary: 'Put a client on the waitlist',
  access: ['salon_owner'],
  changes: ['waiting', 'visits', 'clients'],
  params: byId,
  headers: retryable,
  body: z
    .extend(waitlistWish, {
      client_id: clearable(id('Client')),
      name: clearable(line('Name', { min: 1, max: 80 })),
      phone: clearable(phone),
    })
    .check(
      z.refine((body) => Boolean(body.client_id || body.name), { error: 'Name is required', path: ['name'] }),
    ),
  output: deskEntry,
  creates: true,
});

export const bookOffer = defineCall({
  method: 'POST',
  path: '/api/waitlist/:id/appointments',
  summary: 'Book the time that is on offer to a client whom the desk added',
  access: ['salon_owner'],
  changes: ['waiting', 'visits', 'clients'],
  params: byId,
  headers: retryable,
  output: visit,
  creates: true,
});
