import { type DatedHours, GRID_MINUTES, type Range, rangeOf, WEEKDAYS, weekdayOf } from '@nikhaar/contract';
import type { DiaryFacts } from './day-plan';
import { workingRanges } from './working-hours';

/** A time that a member works without a break, on some day. */
export interface Stretch extends Range {
  memberId: number;
  /** When the salon opens that day, from which its starts are counted. */
  opensAt: number;
}

/** The different stretches of a salon's usual week and of its dates with other hours, before any leave or visit. */
export function stretchesOf({ salon, members }: DiaryFacts, otherHours: readonly DatedHours[]): Stretch[] {
  const days = [
    ...WEEKDAYS.map((weekday) => ({ weekday, hours: salon.business_hours[weekday] })),
    ...otherHours.map((hours) => ({ weekday: weekdayOf(hours.date), hours })),
  ];
  const stretches = new Map<string, Stretch>();
  for (const { weekday, hours } of days) {
    const open = rangeOf(hours);
    if (!open) continue;
    for (const { id, hours: shifts } of members) {
      for (const { start, end } of workingRanges(open, salon.business_hours[weekday], shifts?.[weekday]))
        stretches.set(`${id} ${open.start} ${start} ${end}`, {
          memberId: id,
          opensAt: open.start,
          start,
          end,
        });
    }
  }
  return [...stretches.values()];
}

/**
 * By member, the longest visit that could start within these times on a day with an empty diary. A search for
 * anything longer need not read the diary at all.
 */
export function longestWithin(stretches: readonly Stretch[], within: Range): Map<number, number> {
  const longest = new Map<number, number>();
  for (const { memberId, opensAt, start, end } of stretches) {
    const sinceOpening = Math.max(start, within.start) - opensAt;
    const first = opensAt + Math.ceil(sinceOpening / GRID_MINUTES) * GRID_MINUTES;
    if (first < within.end && end - first > (longest.get(memberId) ?? 0)) longest.set(memberId, end - first);
  }
  return longest;
}
