import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, id, line, retryable } from '../fields';

const calendarFeed = z.object({
  id: z.int(),
  /** Null for the whole salon. */
  staff_id: z.nullable(z.int()),
  created_at: z.string(),
});
export type CalendarFeed = z.output<typeof calendarFeed>;

export const listCalendarFeeds = defineCall({
  method: 'GET',
  path: '/api/salons/:id/calendar-feeds',
  summary: "A salon's calendar feeds, without their tokens",
  access: ['salon_owner'],
  reads: ['access', 'team'],
  params: byId,
  output: z.array(calendarFeed),
});

export const createCalendarFeed = defineCall({
  method: 'POST',
  path: '/api/salons/:id/calendar-feeds',
  summary:
    'Make a feed for the salon or one member, in place of any earlier one. Its token is shown only here',
  access: ['salon_owner'],
  changes: ['access'],
  params: byId,
  headers: retryable,
  body: z.object({ staff_id: z.nullish(id('Team member')) }),
  output: z.extend(calendarFeed, { token: z.string() }),
  creates: true,
});

export const revokeCalendarFeed = defineCall({
  method: 'DELETE',
  path: '/api/calendar-feeds/:id',
  summary: 'Stop a feed',
  access: ['salon_owner'],
  changes: ['access'],
  params: byId,
});

export const readCalendarFeed = defineCall({
  method: 'GET',
  path: '/api/calendars/:token',
  summary: 'A feed, for a calendar app to subscribe to',
  access: 'public',
  reads: ['visits', 'clients', 'salons'],
  params: z.object({ token: line('The token', { max: 200 }) }),
  download: 'text/calendar',
});
