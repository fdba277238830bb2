import * as z from 'zod/mini';
import { defineCall } from '../call';
import { VERSION_STATES } from '../records/release-registry';

const pageError = z.object({
  id: z.int(),
  side: z.enum(['browser', 'server']),
  page: z.string(),
  message: z.string(),
  stack: z.string(),
  count: z.int(),
  last_seen_at: z.iso.datetime(),
});

const releasedVersion = z.object({
  version: z.string(),
  state: z.enum(VERSION_STATES),
  /** The share of visitors who get it. */
  percent: z.int(),
  /** Null for the shell, which is deployed and not stored. */
  stored_at: z.nullable(z.iso.datetime()),
  /** Null for a build that was made outside a git checkout. */
  origin: z.nullable(
    z.object({
      commit: z.string(),
      author: z.string(),
      committed_at: z.iso.datetime(),
      has_changes: z.boolean(),
    }),
  ),
  /** Why a watch or a starting server decided about it. */
  note: z.nullable(z.string()),
  browser_errors: z.int(),
  server_errors: z.int(),
});
export type ReleasedVersion = z.output<typeof releasedVersion>;

export const listReleases = defineCall({
  method: 'GET',
  path: '/api/admin/releases',
  summary: "Each remote's stored versions, newest first, and the shell's, with their error counts",
  access: ['admin'],
  reads: ['site'],
  output: z.array(z.object({ name: z.string(), versions: z.array(releasedVersion) })),
});

export const listPageErrors = defineCall({
  method: 'GET',
  path: '/api/admin/page-errors',
  summary: 'The errors of one version, commonest first',
  access: ['admin'],
  reads: ['site'],
  query: z.object({ remote: z.string().check(z.maxLength(40)), version: z.string().check(z.maxLength(12)) }),
  output: z.array(pageError),
});
