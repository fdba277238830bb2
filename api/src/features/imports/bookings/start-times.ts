import { clockOf, DAY_MINUTES, formatClock, type ImportError, instantAt, rangeOf } from '@nikhaar/contract';
import type { SalonRow } from '../../salon';
import { NOON } from '../when/times';
import type { BookingLine } from './read-booking';

export interface TimedLine extends BookingLine {
  starts_at: number;
}

export function lineError(
  { line, part, name }: BookingLine,
  field: string,
  text: string,
  message: string,
): ImportError {
  return { line, part, message, fields: [field], values: { name, [field]: text } };
}

/** Gives each line its start, and the length that its end implies. `4.30` is whichever 4:30 the salon is open at. */
export function withStarts(
  lines: BookingLine[],
  salon: SalonRow,
): { timed: TimedLine[]; errors: ImportError[] } {
  const hours = Object.values(salon.business_hours).flatMap((day) => rangeOf(day) ?? []);
  const isOpenAt = (minute: number): boolean =>
    hours.some(({ start, end }) => start <= minute && minute < end);
  const hasFullClock = lines.some(({ time }) => time.clock === '24 hours');

  function minuteOf({ time: { minute, clock } }: BookingLine): number | undefined {
    if (clock !== 'either') return minute;
    const [early, late] = [isOpenAt(minute), isOpenAt(minute + NOON)];
    // In a file that also has 16:30, a bare 6:00 may well be a bride's early start.
    if (hasFullClock) return late && !early ? undefined : minute;
    return early === late ? undefined : minute + (late ? NOON : 0);
  }

  const timed: TimedLine[] = [];
  const errors: ImportError[] = [];
  for (const line of lines) {
    const start = minuteOf(line);
    if (start === undefined) {
      const clock = clockOf(line.time.minute).slice(1);
      errors.push(lineError(line, 'time', clock, `${clock} could be morning or evening. Add am or pm`));
      continue;
    }
    const { end } = line;
    const turn = end?.clock === 'either' ? NOON : DAY_MINUTES;
    const length = end && !line.duration ? (end.minute - start + DAY_MINUTES) % turn : null;
    if (end && length !== null && (length < 5 || length > NOON)) {
      const message = `It must end from 5 minutes to 12 hours after its start at ${formatClock(clockOf(start))}`;
      errors.push(lineError(line, 'end', formatClock(clockOf(end.minute)), message));
      continue;
    }
    timed.push({ ...line, starts_at: instantAt(line.day, start), duration: line.duration ?? length });
  }
  return { timed, errors };
}
