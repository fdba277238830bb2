import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf, paging } from '../fields';

export const OUTBOX_STATUSES = ['waiting', 'sent', 'kept', 'failed', 'withdrawn'] as const;
export type OutboxStatus = (typeof OUTBOX_STATUSES)[number];
export const OUTBOX_VIEWS = ['all', ...OUTBOX_STATUSES] as const;

const outboxNotification = z.object({
  id: z.int(),
  /** `sms` stands for any message to a phone. `via` names the channel itself. */
  channel: z.enum(['email', 'sms']),
  via: z.string(),
  recipient: z.string(),
  status: z.enum(OUTBOX_STATUSES),
  subject: z.string(),
  text: z.string(),
  /** `path` is null for a secret link, outside a demo. */
  link: z.nullable(z.object({ label: z.string(), path: z.nullable(z.string()) })),
  last_error: z.nullable(z.string()),
  /** What the provider has since reported: `sent`, `delivered`, `read` or `failed`. */
  delivery: z.nullable(z.string()),
  /** An SMS was queued in its place. */
  fell_back: z.boolean(),
  can_retry: z.boolean(),
  created_at: z.string(),
  due_at: z.string(),
});
export type OutboxNotification = z.output<typeof outboxNotification>;

export const listOutbox = defineCall({
  method: 'GET',
  path: '/api/admin/outbox',
  summary: 'Messages that the site has written, latest first',
  access: ['admin'],
  reads: ['admin'],
  query: z.object({ view: z._default(oneOf('View', OUTBOX_VIEWS), 'all'), ...paging }),
  output: outboxNotification,
  paged: true,
});

export const retryMessage = defineCall({
  method: 'PUT',
  path: '/api/admin/outbox/:id/retry',
  summary: 'Put a failed message back in the queue',
  access: ['admin'],
  changes: ['admin'],
  params: byId,
  output: outboxNotification,
});
