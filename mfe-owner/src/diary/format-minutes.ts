import { clockOf, DAY_MINUTES, type Range } from '@nikhaar/contract';
import { formatClock } from '@nikhaar/shared-ui';

/** Minutes since midnight as `3:30 PM`. They are negative for a visit that began the evening before. */
export function formatMinute(minute: number): string {
  return formatClock(clockOf(minute + DAY_MINUTES));
}

export function formatRange({ start, end }: Range): string {
  return `${formatMinute(start)} - ${formatMinute(end)}`;
}
