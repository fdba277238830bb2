import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line } from '../fields';

const pushState = z.object({
  /** What the browser subscribes with. Null when the operator has not set push up. */
  public_key: z.nullable(z.string()),
  /** Where this session's notifications go, if anywhere. */
  endpoint: z.nullable(z.string()),
});

export const getPush = defineCall({
  method: 'GET',
  path: '/api/user/push',
  summary: 'Whether this session gets notifications by Web Push',
  access: ['salon_owner', 'customer'],
  reads: ['account'],
  output: pushState,
});

export const subscribeToPush = defineCall({
  method: 'PUT',
  path: '/api/user/push',
  summary: "Send news of the diary to this browser's push subscription, until the session ends",
  access: ['salon_owner', 'customer'],
  changes: ['account'],
  body: z.object({
    endpoint: line('Endpoint', { min: 1, max: 2048 }),
    keys: z.object({ p256dh: line('Key', { min: 1, max: 100 }), auth: line('Secret', { min: 1, max: 30 }) }),
  }),
  output: pushState,
});

export const unsubscribeFromPush = defineCall({
  method: 'DELETE',
  path: '/api/user/push',
  summary: "Stop this session's notifications",
  access: ['salon_owner', 'customer'],
  changes: ['account'],
});
