import * as z from 'zod/mini';
import { defineCall } from '../call';
import { phone } from '../contact-fields';
import { byId, clearable, id, line, override, retryable } from '../fields';
import { visit } from '../records/visit';
import { visitServiceIds } from './availability';

const queueEntry = z.object({
  id: z.int(),
  /** The number that the walk-in is given. It starts from 1 each day. */
  token: z.int(),
  client_id: z.int(),
  client_name: z.string(),
  services: z.array(z.string()),
  joined_at: z.string(),
  /** The estimate, and with whom. Null when they do not fit before closing. */
  starts_at: z.nullable(z.string()),
  wait_minutes: z.nullable(z.int()),
  staff_name: z.nullable(z.string()),
});
export type QueueEntry = z.output<typeof queueEntry>;

const queue = z.object({
  waiting: z.array(queueEntry),
  /** Of today's walk-ins. */
  started: z.int(),
  walked_out: z.int(),
  /** What somebody who came now, for half an hour with anybody, would wait. */
  next_wait_minutes: z.nullable(z.int()),
  shows_wait: z.boolean(),
  /** Until when the public is shown the wait, if it is now. */
  shown_until: z.nullable(z.string()),
});
export type Queue = z.output<typeof queue>;

const access = ['salon_owner'] as const;

export const getQueue = defineCall({
  method: 'GET',
  path: '/api/salons/:id/queue',
  summary: "Today's walk-ins who are waiting, each with an estimate",
  access,
  reads: ['waiting', 'visits', 'clients', 'salons', 'team'],
  params: byId,
  output: queue,
});

export const joinQueue = defineCall({
  method: 'POST',
  path: '/api/salons/:id/queue',
  summary: 'Give a walk-in a token',
  access,
  changes: ['waiting', 'clients'],
  params: byId,
  headers: retryable,
  body: z
    .object({
      client_id: clearable(id('Client')),
      name: clearable(line('Name', { min: 1, max: 80 })),
      phone: clearable(phone),
      service_ids: visitServiceIds,
      staff_id: clearable(id('Staff')),
    })
    .check(
      z.refine((body) => Boolean(body.client_id || body.name), { error: 'Name is required', path: ['name'] }),
    ),
  output: queueEntry,
  creates: true,
});

export const confirmQueue = defineCall({
  method: 'PUT',
  path: '/api/salons/:id/queue',
  summary: 'Say that the queue is up to date, which keeps the wait on show',
  access,
  changes: ['waiting', 'salons'],
  params: byId,
});

export const startFromQueue = defineCall({
  method: 'PUT',
  path: '/api/queue/:id/start',
  summary: 'Seat a walk-in now, as a visit that has started. Repeating it answers with the same visit',
  access,
  changes: ['waiting', 'visits', 'clients'],
  params: byId,
  body: z.object({ staff_id: clearable(id('Staff')), override }),
  output: visit,
});

export const leaveQueue = defineCall({
  method: 'DELETE',
  path: '/api/queue/:id',
  summary: 'Record that a walk-in left without being served',
  access,
  changes: ['waiting'],
  params: byId,
});
