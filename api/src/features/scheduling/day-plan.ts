import {
  addDays,
  DAY_MINUTES,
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
import type { MemberRow } from '../../db/models/member';
import type { SalonRow } from '../../db/models/salon';
import type { DayPlan, MemberDay } from './free-times';
import { overlaps, subtract } from './ranges';
import { workingRanges } from './working-hours';

/** A stretch of one member's time, between two instants. */
export interface Span {
  staff_id: number;
  starts_at: number;
  ends_at: number;
}

/** Everything that decides a salon's free times over some days. */
export interface Diary {
  salon: SalonRow;
  exceptions: DatedHours[];
  members: MemberRow[];
  timeOff: Span[];
  holds: Span[];
}

// Clean-up after the day's last visit can reach past midnight.
const DAY_WITH_CLEANUP: Range = { start: 0, end: DAY_MINUTES + MAX_CLEANUP_MINUTES };

function rangesOf(spans: readonly Span[], memberId: number, midnight: number): Range[] {
  return spans
    .filter((span) => span.staff_id === memberId)
    .map((span) => ({
      start: (span.starts_at - midnight) / MINUTE_MS,
      end: (span.ends_at - midnight) / MINUTE_MS,
    }))
    .filter((range) => overlaps(range, DAY_WITH_CLEANUP));
}

function busyMinutes({ busy }: MemberDay): number {
  return busy.reduce((sum, range) => sum + range.end - range.start, 0);
}

/** The day as the salon sees it: its hours, and who works and is busy when. The least busy member comes first. */
export function salonDay({ salon, exceptions, members, timeOff, holds }: Diary, day: Day): DayPlan {
  const open = rangeOf(hoursOn(day, salon.business_hours, exceptions));
  const weekday = weekdayOf(day);
  const midnight = instantAt(day);

  const memberDays = members.map(({ id, hours }): MemberDay => {
    const shift = open ? workingRanges(open, salon.business_hours[weekday], hours?.[weekday]) : [];
    const away = rangesOf(timeOff, id, midnight);
    return {
      id,
      working: shift.flatMap((range) => subtract(range, away)),
      busy: rangesOf(holds, id, midnight),
    };
  });
  return { open, earliestStart: 0, members: memberDays.sort((a, b) => busyMinutes(a) - busyMinutes(b)) };
}

export function lastBookableDay(salon: SalonRow, now: number): Day {
  return addDays(dayOf(now), salon.booking_window_days);
}

/** The day as customers may book it: within the window, with enough notice, at a listed salon. */
export function onlineDay(diary: Diary, day: Day, now: number): DayPlan {
  const { salon } = diary;
  const isBookable =
    salon.listing_status === 'approved' && salon.paused_on !== day && day <= lastBookableDay(salon, now);
  if (!isBookable) return { open: null, earliestStart: 0, members: [] };

  const earliestStart = (now - instantAt(day)) / MINUTE_MS + salon.min_notice_minutes;
  return { ...salonDay(diary, day), earliestStart };
}
