import { tz } from '@date-fns/tz';
import { addDays, type Day, instantAt, TIME_ZONE } from '@nikhaar/contract';
import { format } from 'date-fns/format';
import { formatTime, type Instant } from './clock';

/** An instant in IST, by a date-fns pattern. The default gives `Dec 16, 2026`. */
export function formatDate(instant: Instant, pattern = 'MMM d, yyyy'): string {
  return format(new Date(instant), pattern, { in: tz(TIME_ZONE) });
}

/** A calendar day, by a date-fns pattern. The default gives `Wed, 16 Dec`. */
export function formatDay(day: Day, pattern = 'EEE, d MMM'): string {
  return formatDate(instantAt(day), pattern);
}

/** `Wednesday, 16 December` */
export function formatLongDay(day: Day): string {
  return formatDay(day, 'EEEE, d MMMM');
}

/** `Today`, `Tomorrow` or `Wed, 16 Dec`. */
export function formatRelativeDay(day: Day, today: Day): string {
  if (day === today) return 'Today';
  return day === addDays(today, 1) ? 'Tomorrow' : formatDay(day);
}

/** `Wed, 16 Dec, 3:30 PM` */
export function formatDateTime(instant: Instant): string {
  return `${formatDate(instant, 'EEE, d MMM')}, ${formatTime(instant)}`;
}
