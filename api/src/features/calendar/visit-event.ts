import { formatAddress, isoOf } from '@nikhaar/contract';
import type { Translator } from '../../platform/language';
import type { CalendarEvent } from '../../platform/outbox/payloads';
import { displayPhone } from '../../platform/phone';
import type { VisitRow } from '../visits';

/** It leaves out the clean-up time. */
export function eventOf(visit: VisitRow, now: number, t: Translator): CalendarEvent {
  const { salon, items } = visit;
  const description = [
    t('Booking #{id} for {name}', { id: visit.id, name: visit.client_name }),
    ...items.map((item) => t('{service} with {member}', { service: item.name, member: item.staff_name })),
    visit.note && `${t('Note')}: ${visit.note}`,
    t('Salon: {phone}', { phone: displayPhone(salon.phone) }),
  ];
  return {
    id: visit.uid,
    sequence: visit.sequence,
    status: visit.status,
    salon: salon.name,
    summary: t('{services} at {salon}', {
      services: items.map((item) => item.name).join(', '),
      salon: salon.name,
    }),
    location: [formatAddress(salon), salon.pin_code].filter(Boolean).join(', '),
    description: description.filter(Boolean).join('\n'),
    stamp: isoOf(now),
    start: isoOf(visit.starts_at),
    end: isoOf(visit.ends_at),
  };
}
