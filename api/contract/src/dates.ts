// How a date or a time is written for people, on pages and in messages alike. It is always IST, and plain ASCII,
// since one other sign makes an SMS cost double.

import { clockOf, type Day, dayOf, minuteOfDay, minutesOf } from './time';

/** An ISO 8601 instant, or milliseconds since the epoch. */
export type Instant = string | number;

/** There is one format, `Wed, 16 Dec 2026`. A pattern only chooses which of its parts to show. */
export type DatePattern = `${'' | 'EEE, '}d MMM${'' | ' yyyy'}` | 'MMM yyyy' | 'EEE' | 'd' | 'MMM' | 'yyyy';

/** A calendar day. The default gives `Wed, 16 Dec`. */
export function formatDay(day: Day, pattern: DatePattern = 'EEE, d MMM'): string {
  // The language fixes this form, whereas `Intl` writes September as `Sep` or `Sept` by its version.
  const [EEE, date, MMM, yyyy] = new Date(day).toUTCString().split(/,? /);
  const parts: Record<string, string | undefined> = { EEE, d: String(Number(date)), MMM, yyyy };
  return pattern.replace(/\w+/g, (part) => parts[part] ?? '');
}

/** An instant's day. The default gives `16 Dec 2026`. */
export function formatDate(instant: Instant, pattern: DatePattern = 'd MMM yyyy'): string {
  return formatDay(dayOf(new Date(instant).getTime()), pattern);
}

/** `15:30` as `3:30 PM`. Every time of day is written here. */
export function formatClock(clock: string): string {
  // `Intl` spaces the PM differently by version, and is slow to load its date formats on a cheap phone.
  const hour = Math.floor(minutesOf(clock) / 60) % 24;
  return `${hour % 12 || 12}:${clock.slice(3, 5)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** The `HH:MM` that clocks in India show at an instant. */
export function clockAt(instant: Instant): string {
  return clockOf(Math.floor(minuteOfDay(new Date(instant).getTime())));
}

/** An instant as `3:30 PM`. */
export function formatTime(instant: Instant): string {
  return formatClock(clockAt(instant));
}

/** `Wed, 16 Dec, 3:30 PM` */
export function formatDateTime(instant: Instant): string {
  return `${formatDate(instant, 'EEE, d MMM')}, ${formatTime(instant)}`;
}
