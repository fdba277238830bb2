import { formatAddress, isoOf } from '@nikhaar/contract';
import type { CalendarEvent } from '../../platform/outbox/payloads';
import { displayPhone } from '../../platform/phone';
import type { VisitRow } from '../visits';

/** It leaves out the clean-up time. */
export function eventOf(visit: VisitRow, now: number): CalendarEvent {
  const { salon, items } = visit;
  const description = [
    `Booking #${visit.id} for ${visit.client_name}`,
    ...items.map((item) => `${item.name} with ${item.staff_name}`),
    visit.note && `Note: ${visit.note}`,
    `Salon: ${displayPhone(salon.phone)}`,
  ];
  return {
    id: visit.uid,
    sequence: visit.sequence,
    status: visit.status,
    salon: salon.name,
    summary: `${items.map((item) => item.name).join(', ')} at ${salon.name}`,
    location: [formatAddress(salon), salon.pin_code].filter(Boolean).join(', '),
    description: description.filter(Boolean).join('\n'),
    stamp: isoOf(now),
    start: isoOf(visit.starts_at),
    end: isoOf(visit.ends_at),
  };
}
