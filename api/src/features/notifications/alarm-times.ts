import {
  type DatedHours,
  type DayHours,
  dayOf,
  daysFrom,
  HOUR_MS,
  hoursOn,
  instantAt,
  MINUTE_MS,
  rangeOf,
  type Week,
} from '@nikhaar/contract';
import { afterQuiet, quietSince } from '../../platform/outbox/quiet-hours';

/** The opening time after which an unanswered request is chased, and then cancelled. */
export const PATIENCE_MS = { chase: HOUR_MS, expire: 12 * HOUR_MS };

const EVENING = 20 * 60;
export function reminderTimes(startsAt: number): number[] {
  return [24, 2].map((hours) => {
    const due = startsAt - hours * HOUR_MS;
    const eve = quietSince(due);
    return eve ? instantAt(eve, EVENING) : due;
  });
}

/** Late enough for the salon to undo a slip, and never at night. */
export function invitationTime(completedAt: number): number {
  return afterQuiet(completedAt + 2 * HOUR_MS);
}

/** How long a salon was open between two instants, in milliseconds. */
export function openingTime(
  from: number,
  to: number,
  week: Week<DayHours>,
  exceptions: readonly DatedHours[],
): number {
  return daysFrom(dayOf(from), dayOf(to)).reduce((sum, day) => {
    const open = rangeOf(hoursOn(day, week, exceptions));
    if (!open) return sum;
    return (
      sum + Math.max(0, Math.min(to, instantAt(day, open.end)) - Math.max(from, instantAt(day, open.start)))
    );
  }, 0);
}

export const SNOOZE_MS = 5 * MINUTE_MS;
