import * as z from 'zod/mini';
import { defineCall } from '../call';
import { email, phone } from '../contact-fields';
import { byId, clearable, line, paging, paragraphs } from '../fields';
import { salonClient } from '../records/salon-client';
import { visit } from '../records/visit';

export const clientFields = z.object({
  name: line('Name', { min: 1, max: 80 }),
  phone: clearable(phone),
  email: clearable(email),
  notes: clearable(paragraphs('Notes', { max: 2000 })),
});

export const listClients = defineCall({
  method: 'GET',
  path: '/api/salons/:id/clients',
  summary: "A salon's clients by name. `search` is any part of a phone number, a name or an e-mail address",
  access: ['salon_owner'],
  params: byId,
  query: z.object({ ...paging, search: z.optional(line('Search', { max: 100 })) }),
  output: salonClient,
  paged: true,
});

export const createSalonClient = defineCall({
  method: 'POST',
  path: '/api/salons/:id/clients',
  summary: 'Add a client. The same name with the same phone is refused',
  access: ['salon_owner'],
  params: byId,
  body: clientFields,
  output: salonClient,
  creates: true,
});

export const getSalonClient = defineCall({
  method: 'GET',
  path: '/api/clients/:id',
  summary: 'One client, with their totals and private notes',
  access: ['salon_owner'],
  params: byId,
  output: salonClient,
});

export const updateSalonClient = defineCall({
  method: 'PUT',
  path: '/api/clients/:id',
  summary: "Change a client's details or notes. Their visits keep the name they were booked under",
  access: ['salon_owner'],
  params: byId,
  body: z.partial(clientFields),
  output: salonClient,
});

export const listClientVisits = defineCall({
  method: 'GET',
  path: '/api/clients/:id/appointments',
  summary: "A client's visits, the latest first",
  access: ['salon_owner'],
  params: byId,
  query: z.object(paging),
  output: visit,
  paged: true,
});
