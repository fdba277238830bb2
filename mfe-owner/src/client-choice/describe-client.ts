import type { SalonClient } from '@nikhaar/contract';
import { formatDate } from '@nikhaar/shared-ui';

/** Enough to tell two clients of one name apart. */
export function describeClient({ phone_display, last_visit_at, created_at }: SalonClient): string {
  const seen = last_visit_at ? `Last visit ${formatDate(last_visit_at)}` : `Added ${formatDate(created_at)}`;
  return `${phone_display ?? 'No phone'} · ${seen}`;
}
