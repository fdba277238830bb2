import { addDays, type Day, formatDay } from '@nikhaar/contract';

export { formatDate, formatDateTime, formatDay } from '@nikhaar/contract';

/** `Today`, `Tomorrow` or `Wed, 16 Dec`. */
export function formatRelativeDay(day: Day, today: Day): string {
  if (day === today) return 'Today';
  return day === addDays(today, 1) ? 'Tomorrow' : formatDay(day);
}
