import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, line, override, paging, retryable, wholeNumber } from '../fields';
import { diaryPage, timeOff } from '../records/diary';
import { visit } from '../records/visit';
import { day, instant } from '../time-fields';

export const getDiary = defineCall({
  method: 'GET',
  path: '/api/salons/:id/diary',
  summary: "Up to a week of a salon's diary: who works when, time off, and visits",
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons', 'menu', 'team'],
  params: byId,
  query: z.object({ date: day, days: z._default(wholeNumber('Days', { min: 1, max: 7 }), 1) }),
  headers: z.object({
    'if-none-match': z.optional(
      z.string().check(z.maxLength(200, 'If-None-Match must be at most 200 characters')),
    ),
  }),
  output: diaryPage,
});

export const listUnsettledVisits = defineCall({
  method: 'GET',
  path: '/api/salons/:id/unsettled-appointments',
  summary: 'The end-of-day list: visits whose time has passed while pending or confirmed, latest first',
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  params: byId,
  query: z.object(paging),
  output: visit,
  paged: true,
});

export const listStrandedVisits = defineCall({
  method: 'GET',
  path: '/api/salons/:id/stranded-appointments',
  summary: 'Upcoming visits that the hours, closures, time off or team no longer cover, each with the reason',
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons', 'menu', 'team'],
  params: byId,
  query: z.object(paging),
  output: z.extend(visit, { reason: z.string() }),
  paged: true,
});

export const createBlock = defineCall({
  method: 'POST',
  path: '/api/salons/:id/blocks',
  summary: "Keep up to a day of a member's time from being booked online",
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
  headers: retryable,
  retry: { ignores: ['override'] },
  body: z.object({
    staff_id: id('Staff', 'Please select a team member'),
    starts_at: instant,
    ends_at: instant,
    note: clearable(line('Note', { max: 200 })),
    override,
  }),
  output: timeOff,
  creates: true,
});

export const deleteBlock = defineCall({
  method: 'DELETE',
  path: '/api/blocks/:id',
  summary: 'Free blocked time',
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
});
