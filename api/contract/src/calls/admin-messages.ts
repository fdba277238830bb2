import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, flag, oneOf, paging } from '../fields';
import { contactTopic } from './contact';

export const CONTACT_MESSAGE_VIEWS = ['open', 'handled'] as const;

const contactMessage = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  topic: contactTopic,
  message: z.string(),
  created_at: z.string(),
  handled_at: z.nullable(z.string()),
});
export type ContactMessage = z.output<typeof contactMessage>;

export const listContactMessages = defineCall({
  method: 'GET',
  path: '/api/admin/messages',
  summary: 'Messages from the contact form: open ones, oldest first, or handled ones, latest first',
  access: ['admin'],
  reads: ['admin'],
  query: z.object({ view: z._default(oneOf('View', CONTACT_MESSAGE_VIEWS), 'open'), ...paging }),
  output: contactMessage,
  paged: true,
});

export const setMessageHandled = defineCall({
  method: 'PUT',
  path: '/api/admin/messages/:id/handled',
  summary: 'Mark a message as handled, or open it again',
  access: ['admin'],
  changes: ['admin'],
  params: byId,
  body: z.object({ handled: flag('Handled') }),
  output: contactMessage,
});
