import { clockOf, type DayHours, minuteOfDay, minutesOf } from '@nikhaar/contract';

/** An ISO 8601 instant, or milliseconds since the epoch. */
export type Instant = string | number;

/** `45 min`, `1 hr`, `1 hr 15 min` */
export function formatDuration(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  const hours = `${Math.floor(minutes / 60)} hr`;
  return minutes % 60 ? `${hours} ${minutes % 60} min` : hours;
}

/** `15:30` as `3:30 PM`. */
export function formatClock(clock: string): string {
  const hour = Math.floor(minutesOf(clock) / 60);
  return `${hour % 12 || 12}${clock.slice(2)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** The `HH:MM` that clocks in India show at an instant. */
export function clockAt(instant: Instant): string {
  return clockOf(Math.floor(minuteOfDay(new Date(instant).getTime())));
}

/** An instant as `3:30 PM`, in IST. */
export function formatTime(instant: Instant): string {
  return formatClock(clockAt(instant));
}

export function formatTimeRange(start: Instant, end: Instant): string {
  return `${formatTime(start)} - ${formatTime(end)}`;
}

/** `10:00 AM - 8:00 PM`, or `Closed`. */
export function formatHours({ isOpen, open, close }: DayHours): string {
  return isOpen ? `${formatClock(open)} - ${formatClock(close)}` : 'Closed';
}

export const DAY_PARTS = ['Morning', 'Afternoon', 'Evening'] as const;
export type DayPart = (typeof DAY_PARTS)[number];

export function dayPartOf(clock: string): DayPart {
  if (clock < '12:00') return 'Morning';
  return clock < '17:00' ? 'Afternoon' : 'Evening';
}
