import type { SalonClient } from '@nikhaar/contract';
import { formatDate, formatDateTime } from '@nikhaar/shared-ui';

/** Enough to tell two clients of one name apart. Without a phone, that may take the time of day. */
export function describeClient(client: SalonClient): string {
  const { phone_display, open_visit_at, last_visit_at, created_at } = client;
  const format = phone_display ? formatDate : formatDateTime;
  const visits = [
    open_visit_at && `Booked for ${formatDateTime(open_visit_at)}`,
    last_visit_at && `Last visit ${format(last_visit_at)}`,
  ].filter(Boolean);
  return `${phone_display ?? 'No phone'} · ${visits.join(' · ') || `Added ${format(created_at)}`}`;
}
