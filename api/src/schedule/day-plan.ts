import type { DayHours, ListingStatus, Shift, Week } from '@nikhaar/contract';
import {
  addDays,
  DAY_MINUTES,
  DAY_MS,
  type DatedHours,
  type Day,
  dayOf,
  hoursOn,
  instantAt,
  MAX_CLEANUP_MINUTES,
  MINUTE_MS,
  type Range,
  rangeOf,
  weekdayOf,
} from '@nikhaar/contract';
import type { DayPlan } from './free-times';
import type { Hold } from './holds';
import type { MemberDay } from './placing';
import { subtract } from './ranges';
import { workingRanges } from './working-hours';

/** A stretch of one member's time, between two instants. */
export type Span = Omit<Hold, 'room_id'>;

/** Everything that decides a salon's free times over some days. */
export interface DiaryFacts {
  salon: BookingRules & { business_hours: Week<DayHours> };
  exceptions: DatedHours[];
  members: { id: number; hours: Week<Shift> | null }[];
  timeOff: Span[];
  rooms: { id: number; count: number }[];
  holds: Hold[];
}

// Clean-up after the day's last visit can reach past midnight.
const DAY_WITH_CLEANUP_MS = (DAY_MINUTES + MAX_CLEANUP_MINUTES) * MINUTE_MS;

// Shared, since a process keeps thousands of days.
const NO_ROOMS: DayPlan['rooms'] = [];

function rangesOf<Key extends string>(
  spans: readonly (Span & Record<Key, number | null>)[],
  key: Key,
  id: number,
  midnight: number,
): Range[] {
  return spans
    .filter(
      (span) =>
        span[key] === id && span.starts_at < midnight + DAY_WITH_CLEANUP_MS && span.ends_at > midnight,
    )
    .map((span) => ({
      start: (span.starts_at - midnight) / MINUTE_MS,
      end: (span.ends_at - midnight) / MINUTE_MS,
    }));
}

function busyMinutes({ busy }: MemberDay): number {
  return busy.reduce((sum, range) => sum + range.end - range.start, 0);
}

/** The day as the salon sees it: its hours, and who works and is busy when. The least busy member comes first. */
export function salonDay(
  { salon, exceptions, members, timeOff, rooms, holds }: DiaryFacts,
  day: Day,
): DayPlan {
  const open = rangeOf(hoursOn(day, salon.business_hours, exceptions));
  const weekday = weekdayOf(day);
  const midnight = instantAt(day);

  const atWork = members.map(({ id, hours }) => {
    const shift = open ? workingRanges(open, salon.business_hours[weekday], hours?.[weekday]) : [];
    const away = rangesOf(timeOff, 'staff_id', id, midnight);
    return { id, working: shift.flatMap((range) => subtract(range, away)) };
  });
  return withHolds({ open, members: atWork, rooms }, day, holds);
}

/** What is left of a day's plan when its holds are taken away. */
interface EmptyDay {
  open: DayPlan['open'];
  members: readonly Pick<MemberDay, 'id' | 'working'>[];
  rooms: readonly DiaryFacts['rooms'][number][];
}

/** The same day with these holds, in place of any that it had. */
export function withHolds({ open, members, rooms }: EmptyDay, day: Day, holds: readonly Hold[]): DayPlan {
  const midnight = instantAt(day);
  return {
    open,
    earliestStart: 0,
    members: members
      .map(({ id, working }) => ({ id, working, busy: rangesOf(holds, 'staff_id', id, midnight) }))
      .sort((a, b) => busyMinutes(a) - busyMinutes(b) || a.id - b.id),
    rooms:
      rooms.length === 0
        ? NO_ROOMS
        : rooms.map(({ id, count }) => ({ id, count, busy: rangesOf(holds, 'room_id', id, midnight) })),
  };
}

/** The instants within which a hold matters to a day. */
export function reachOf(day: Day): [from: number, until: number] {
  return [instantAt(day), instantAt(day) + DAY_WITH_CLEANUP_MS];
}

export const BOOKING_RULES = [
  'listing_status',
  'paused_on',
  'booking_window_days',
  'min_notice_minutes',
] as const satisfies (keyof BookingRules)[];

export interface BookingRules {
  listing_status: ListingStatus;
  paused_on: Day | null;
  booking_window_days: number;
  min_notice_minutes: number;
}

export function lastBookableDay(salon: Pick<BookingRules, 'booking_window_days'>, now: number): Day {
  return addDays(dayOf(now), salon.booking_window_days);
}

export function isBookable(rules: BookingRules, day: Day, now: number): boolean {
  const daysAhead = Math.ceil((instantAt(day) - now) / DAY_MS);
  const isInWindow = daysAhead >= 0 && daysAhead <= rules.booking_window_days;
  return isInWindow && rules.listing_status === 'approved' && rules.paused_on !== day;
}

/** The day as customers may book it: within the window, with enough notice, at a listed salon. */
export function asOffered(rules: BookingRules, day: Day, now: number, plan: () => DayPlan): DayPlan {
  if (!isBookable(rules, day, now)) return { open: null, earliestStart: 0, members: [], rooms: NO_ROOMS };
  const { open, members, rooms } = plan();
  return {
    open,
    members,
    rooms,
    earliestStart: (now - instantAt(day)) / MINUTE_MS + rules.min_notice_minutes,
  };
}

export function onlineDay(diary: DiaryFacts, day: Day, now: number): DayPlan {
  return asOffered(diary.salon, day, now, () => salonDay(diary, day));
}
