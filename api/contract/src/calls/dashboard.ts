import * as z from 'zod/mini';
import { defineCall } from '../call';

export const listStrandingSalons = defineCall({
  method: 'GET',
  path: '/api/my-salons/stranding',
  summary: "Those of the user's salons whose hours or team no longer cover an upcoming visit",
  access: ['salon_owner'],
  reads: ['visits', 'salons', 'menu', 'team'],
  output: z.object({ salon_ids: z.array(z.int()) }),
});

const decision = z.object({
  id: z.int(),
  /** As in the admins' own record. Text and not an enum, so that a page is ready for one it does not know. */
  action: z.string(),
  salon_id: z.int(),
  created_at: z.string(),
});
export type Decision = z.output<typeof decision>;

export const listDecisions = defineCall({
  method: 'GET',
  path: '/api/my-salons/decisions',
  summary:
    "Admins' 10 latest decisions of the last 14 days about the salons that the user owns, and their reviews",
  access: ['salon_owner'],
  reads: ['salons'],
  output: z.array(decision),
});
