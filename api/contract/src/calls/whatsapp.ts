// The one address that Meta is given.
import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line } from '../fields';

export const verifyWhatsAppWebhook = defineCall({
  method: 'GET',
  path: '/api/whatsapp/webhook',
  summary: 'Repeat the challenge with which Meta tries the webhook',
  access: 'public',
  reads: ['site'],
  query: z.object({
    'hub.verify_token': line('hub.verify_token', { min: 1, max: 200 }),
    'hub.challenge': line('hub.challenge', { min: 1, max: 200 }),
  }),
  download: 'text/plain',
});

export const hearFromWhatsApp = defineCall({
  method: 'POST',
  path: '/api/whatsapp/webhook',
  summary: "Meta's reports of delivery, and people's replies. `X-Hub-Signature-256` signs the body",
  access: 'public',
  changes: ['admin', 'visits'],
  output: z.object({}),
});
