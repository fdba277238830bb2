import * as z from 'zod/mini';
import { visit } from './visit';

/** Minutes since the day's midnight. */
const range = z.object({ start: z.int(), end: z.int() });

export const timeOff = z.object({
  id: z.int(),
  staff_id: z.int(),
  kind: z.enum(['leave', 'block']),
  starts_at: z.string(),
  ends_at: z.string(),
  note: z.nullable(z.string()),
});
export type TimeOff = z.output<typeof timeOff>;

export const diaryPage = z.object({
  /** Also the `ETag`. Sent back as `If-None-Match`, it gets 304 while the diary is the same. */
  version: z.string(),
  /** The team, and members since removed who have visits on these days. */
  members: z.array(
    z.object({ id: z.int(), name: z.string(), title: z.nullable(z.string()), removed: z.boolean() }),
  ),
  days: z.array(
    z.object({
      date: z.string(),
      open: z.nullable(range),
      /** Each member's hours less their breaks. Leave and blocks are in `time_off`. */
      shifts: z.array(z.object({ staff_id: z.int(), working: z.array(range) })),
    }),
  ),
  time_off: z.array(timeOff),
  visits: z.array(visit),
  /** The clean-up after those visits, for which their members are still held. */
  cleanups: z.array(z.object({ staff_id: z.int(), starts_at: z.string(), ends_at: z.string() })),
  /** Their processing times, in which their members are free. */
  gaps: z.array(
    z.object({ appointment_id: z.int(), staff_id: z.int(), starts_at: z.string(), ends_at: z.string() }),
  ),
  rooms: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      count: z.int(),
      /** `appointment_id` is null for a time that is offered to the waitlist. */
      holds: z.array(
        z.object({ appointment_id: z.nullable(z.int()), starts_at: z.string(), ends_at: z.string() }),
      ),
    }),
  ),
  /** Members' time that is held for somebody on the waitlist. */
  offers: z.array(z.object({ staff_id: z.int(), starts_at: z.string(), ends_at: z.string() })),
  /** How many visits wait in the end-of-day list. */
  unsettled: z.int(),
  /** The newest online bookings for any coming day that the salon has not acted on, newest first. */
  latest_online: z.array(z.object({ id: z.int(), client_name: z.string(), date: z.string() })),
});
export type DiaryPage = z.output<typeof diaryPage>;
