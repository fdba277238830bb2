import * as z from 'zod/mini';
import { defineCall } from '../call';

const site = z.object({
  demo: z.boolean(),
  /** The site's public origin. Null when it is whichever origin a request arrives with. */
  origin: z.nullable(z.string()),
  /** Whether an SMS provider is set. Without one, no page offers SMS. */
  sends_sms: z.boolean(),
  /** Whether WhatsApp is set up, or this is a demo. */
  sends_whatsapp: z.boolean(),
  /** The channels that carry sign-in codes, the usual one first. With none, no page offers sign-in by number. */
  code_channels: z.array(z.string()),
  social_links: z.array(z.object({ name: z.enum(['Instagram', 'X', 'YouTube']), url: z.string() })),
});
export type Site = z.output<typeof site>;

export const getSite = defineCall({
  method: 'GET',
  path: '/api/site',
  summary: 'The settings that every page shows',
  access: 'public',
  reads: ['site'],
  output: site,
});
