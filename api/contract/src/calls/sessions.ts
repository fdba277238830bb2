import * as z from 'zod/mini';
import { defineCall, ROLES } from '../call';
import { line, paging } from '../fields';

const session = z.object({
  id: z.string(),
  /** Such as `Chrome on Android`. Null when no request has named a browser. */
  device: z.nullable(z.string()),
  created_at: z.string(),
  /** Up to five minutes behind. Null for an old session that has not been used since this was first recorded. */
  last_seen_at: z.nullable(z.string()),
  /** Whether it is the one that asks. */
  current: z.boolean(),
});
export type UserSession = z.output<typeof session>;

export const listSessions = defineCall({
  method: 'GET',
  path: '/api/user/sessions',
  summary: 'Where the user is signed in: here first, then by when each was last seen',
  access: ROLES,
  reads: ['account'],
  query: z.object(paging),
  output: session,
  paged: true,
});

export const endOneSession = defineCall({
  method: 'DELETE',
  path: '/api/user/sessions/:id',
  summary: "End one of the user's sessions",
  access: ROLES,
  changes: ['account'],
  params: z.object({ id: line('The id', { min: 1, max: 64 }) }),
});

export const endOtherSessions = defineCall({
  method: 'DELETE',
  path: '/api/user/sessions',
  summary: "End all of the user's sessions but this one",
  access: ROLES,
  changes: ['account'],
});
