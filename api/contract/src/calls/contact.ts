import * as z from 'zod/mini';
import { defineCall } from '../call';
import { email } from '../contact-fields';
import { line, paragraphs, retryable } from '../fields';

export const CONTACT_TOPICS = {
  booking: 'A booking',
  account: 'My account',
  listing: 'Listing my salon',
  premium: 'The Premium plan',
  story: "My salon's story",
  press: 'Press',
  careers: 'Careers',
  privacy: 'Privacy and my data',
  other: 'Something else',
} as const;
export type ContactTopic = keyof typeof CONTACT_TOPICS;

export const contactTopic = z.enum(Object.keys(CONTACT_TOPICS) as ContactTopic[], 'Please choose a topic');

export const sendContactMessage = defineCall({
  method: 'POST',
  path: '/api/contact-messages',
  summary: 'Leave a message for the admins',
  access: 'public',
  changes: ['admin'],
  headers: retryable,
  body: z.object({
    name: line('Name', { min: 1, max: 80 }),
    email,
    topic: contactTopic,
    message: paragraphs('Message', {
      min: 10,
      max: 4000,
      tooShort: 'Message must be at least 10 characters',
    }),
  }),
  output: z.object({ id: z.int() }),
  creates: true,
});
