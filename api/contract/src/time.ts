/** A calendar day in Indian Standard Time, as `YYYY-MM-DD`. */
export type Day = string;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MINUTES = 24 * 60;
export const DAY_MS = DAY_MINUTES * MINUTE_MS;
export const TIME_ZONE = 'Asia/Kolkata';

// India has one zone and no daylight saving, so a fixed offset is exact and every day has 24 hours.
const IST_OFFSET_MS = 330 * MINUTE_MS;

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export function dayOf(instant: number): Day {
  return new Date(instant + IST_OFFSET_MS).toISOString().slice(0, 10);
}

export function instantAt(day: Day, minuteOfDay = 0): number {
  return Date.parse(day) - IST_OFFSET_MS + minuteOfDay * MINUTE_MS;
}

export function minuteOfDay(instant: number): number {
  return (instant - instantAt(dayOf(instant))) / MINUTE_MS;
}

export function addDays(day: Day, count: number): Day {
  return dayOf(instantAt(day) + count * DAY_MS);
}

/** The same date some months on, or that month's last day when it is shorter. */
export function addMonths(day: Day, count: number): Day {
  const later = new Date(day);
  const date = later.getUTCDate();
  later.setUTCMonth(later.getUTCMonth() + count + 1, 0);
  later.setUTCDate(Math.min(date, later.getUTCDate()));
  return later.toISOString().slice(0, 10);
}

/** Every day from `first` to `last`, both included. */
export function daysFrom(first: Day, last: Day): Day[] {
  const length = Math.max(0, (Date.parse(last) - Date.parse(first)) / DAY_MS + 1);
  return Array.from({ length }, (_, index) => addDays(first, index));
}

export function weekdayOf(day: Day): Weekday {
  return WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7] as Weekday;
}

/** Minutes since midnight of an `HH:MM` time. */
export function minutesOf(clock: string): number {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
}

/** Like `minutesOf`, for the end of a span, where `00:00` is the coming midnight. */
export function endMinutesOf(clock: string): number {
  return minutesOf(clock) || DAY_MINUTES;
}

export function clockOf(minutes: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  return `${pad(Math.floor(minutes / 60) % 24)}:${pad(minutes % 60)}`;
}

export function isoOf(instant: number): string {
  return new Date(instant).toISOString();
}

/** The `YYYY-MM` month of an instant. */
export function monthAt(instant: number): string {
  return dayOf(instant).slice(0, 7);
}

export function monthPlus(month: string, count: number): string {
  return addMonths(`${month}-01`, count).slice(0, 7);
}

/** The first and the last day of a `YYYY-MM` month. */
export function daysOfMonth(month: string): [Day, Day] {
  return [`${month}-01`, addDays(addMonths(`${month}-01`, 1), -1)];
}

/** The first and the last millisecond of the days from `first` to `last`. */
export function spanOfDays(first: Day, last: Day = first): [number, number] {
  return [instantAt(first), instantAt(last) + DAY_MS - 1];
}
