import { type DayHours, formatClock, formatTime, type Instant } from '@nikhaar/contract';

export { clockAt, formatClock, formatTime, type Instant } from '@nikhaar/contract';

/** `45 min`, `1 hr`, `1 hr 15 min` */
export function formatDuration(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  const hours = `${Math.floor(minutes / 60)} hr`;
  return minutes % 60 ? `${hours} ${minutes % 60} min` : hours;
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
