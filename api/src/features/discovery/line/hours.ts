import { DAY_MINUTES } from '@nikhaar/contract';
import type { DayPart } from '../../../vocabulary/line-words';

const NOON = 12 * 60;

export interface Hours {
  from?: number;
  to?: number;
}

/** The first three are the listing's own choices of time. */
export const DAY_PARTS: Record<DayPart, Hours> = {
  morning: { to: NOON },
  afternoon: { from: NOON, to: 17 * 60 },
  evening: { from: 17 * 60 },
  night: { from: 19 * 60 },
};

/** An hour as it was typed, with its "am" or "pm" if it had one. */
export interface Clock {
  minutes: number;
  half?: 'am' | 'pm';
}

/** One with no "am" or "pm" goes by the part of the day, or else by when salons are open. */
function minuteOf({ minutes, half }: Clock, dayPart: DayPart | undefined, firstMorningHour: number): number {
  if (minutes >= 13 * 60 || minutes < 60) return minutes;
  const onDial = minutes % NOON;
  const isMorning = dayPart ? dayPart === 'morning' && onDial >= 60 : onDial >= firstMorningHour * 60;
  return (half ? half === 'am' : isMorning) ? onDial : onDial + NOON;
}

export type Bounds = { at: Clock } | { after?: Clock; before?: Clock };

/** When a visit may start. "At 5" is the hour from 5 PM, and "evening before 7" is from 5 to 7 PM. */
export function hoursOf(bounds: Bounds, dayPart: DayPart | undefined): Hours {
  if ('at' in bounds) {
    const from = minuteOf(bounds.at, dayPart, 9);
    return { from, to: Math.min(from + 60, DAY_MINUTES) };
  }
  const { after, before } = bounds;
  const usual = dayPart ? DAY_PARTS[dayPart] : {};
  let from = after ? minuteOf(after, dayPart, 9) : usual.from;
  let to = before ? minuteOf(before, dayPart, 10) || DAY_MINUTES : usual.to;
  if (from === undefined || to === undefined || from < to) return { from, to };

  if (!after) from = undefined;
  else if (!before) to = undefined;
  else if (to < NOON && !before.half) to += NOON;
  else if (from >= NOON && !after.half) from -= NOON;
  return { from, to };
}
