import { type Day, endMinutesOf, minutesOf, WEEKDAYS, type Weekday, weekdayOf } from './time';

/** Online visits start this many minutes apart, counted from opening time. */
export const GRID_MINUTES = 30;

/** Minutes since midnight. A range includes its start and excludes its end. */
export interface Range {
  start: number;
  end: number;
}

export interface DayHours {
  isOpen: boolean;
  open: string;
  close: string;
}

export const MAX_BREAKS = 6;

export interface Shift extends DayHours {
  breaks: { start: string; end: string }[];
}

export type Week<Hours> = Record<Weekday, Hours>;

/** A date on which the salon is closed, or keeps other hours. */
export interface DatedHours extends DayHours {
  date: Day;
}

export function weekOf<Hours>(hoursFor: (weekday: Weekday) => Hours): Week<Hours> {
  return Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, hoursFor(weekday)])) as Week<Hours>;
}

export const DEFAULT_DAY_HOURS: DayHours = { isOpen: true, open: '10:00', close: '20:00' };

export function hoursOn(day: Day, week: Week<DayHours>, exceptions: readonly DatedHours[]): DayHours {
  return exceptions.find((exception) => exception.date === day) ?? week[weekdayOf(day)];
}

export function rangeOf({ isOpen, open, close }: DayHours): Range | null {
  return isOpen ? { start: minutesOf(open), end: endMinutesOf(close) } : null;
}

/** The starts on the grid from which a visit of `duration` minutes ends by closing time. */
export function gridStarts(open: Range, duration: number): number[] {
  const starts: number[] = [];
  for (let start = open.start; start + duration <= open.end; start += GRID_MINUTES) starts.push(start);
  return starts;
}
