import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf, retryable, wholeNumber } from '../fields';
import { MESSAGE_REASONS } from '../records/salon-client';

export const recordClientMessage = defineCall({
  method: 'POST',
  path: '/api/clients/:id/messages',
  summary: 'Record that a WhatsApp message to a client was opened. The server sends nothing',
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
  headers: retryable,
  body: z.object({ reason: oneOf('Reason', MESSAGE_REASONS) }),
  output: z.object({ id: z.int(), reason: z.enum(MESSAGE_REASONS), opened_at: z.string() }),
  creates: true,
});

export const countMessagedClients = defineCall({
  method: 'GET',
  path: '/api/salons/:id/clients/messaged',
  summary: 'How many clients were messaged in the last `days`, and how many have booked or visited since',
  access: ['salon_owner'],
  reads: ['clients', 'visits', 'sales'],
  params: byId,
  query: z.object({ days: z._default(wholeNumber('Days', { min: 0, max: 3650 }), 30) }),
  output: z.object({ messaged: z.int(), came_back: z.int() }),
});
