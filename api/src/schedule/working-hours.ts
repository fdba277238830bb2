import { type DayHours, endMinutesOf, minutesOf, type Range, rangeOf, type Shift } from '@nikhaar/contract';
import { subtract } from './ranges';

/**
 * When a member works on a day, given the salon's `open` hours that day and its `usual` ones for the weekday.
 * A member who opens or closes the salon still does so on a date with other hours, and when it opens on its
 * weekly day off, everyone comes in.
 */
export function workingRanges(open: Range, usual: DayHours, shift: Shift | undefined): Range[] {
  if (!shift) return [open];

  const usualRange = rangeOf(usual);
  const own = rangeOf(shift);
  if (!own) return usualRange ? [] : [open];

  const opensUp = !usualRange || own.start <= usualRange.start;
  const locksUp = !usualRange || own.end >= usualRange.end;
  const span = {
    start: opensUp ? open.start : Math.max(open.start, own.start),
    end: locksUp ? open.end : Math.min(open.end, own.end),
  };
  const breaks = shift.breaks.map(({ start, end }) => ({ start: minutesOf(start), end: endMinutesOf(end) }));
  return subtract(span, breaks);
}
