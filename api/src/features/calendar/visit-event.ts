import { formatAddress, PRODUCT_NAME, type VisitStatus } from '@nikhaar/contract';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { VisitRow } from '../../db/models/visit';
import { displayPhone } from '../../phone';

const EVENT_STATUS: Record<VisitStatus, ICalEventStatus> = {
  pending: ICalEventStatus.TENTATIVE,
  confirmed: ICalEventStatus.CONFIRMED,
  completed: ICalEventStatus.CONFIRMED,
  cancelled: ICalEventStatus.CANCELLED,
  no_show: ICalEventStatus.CANCELLED,
};

/** A visit as its customer sees it, without clean-up time. Calendars replace an event by UID and SEQUENCE. */
export function calendarOf(visit: VisitRow, now: number): string {
  const { salon, items } = visit;
  const description = [
    `Booking #${visit.id} for ${visit.client_name}`,
    ...items.map((item) => `${item.name} with ${item.staff_name}`),
    visit.note && `Note: ${visit.note}`,
    `Salon: ${displayPhone(salon.phone)}`,
  ];

  const calendar = ical({
    prodId: { company: PRODUCT_NAME, product: PRODUCT_NAME },
    method: ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: visit.uid,
    sequence: visit.sequence,
    status: EVENT_STATUS[visit.status],
    stamp: new Date(now),
    start: new Date(visit.starts_at),
    end: new Date(visit.ends_at),
    summary: `${items.map((item) => item.name).join(', ')} at ${salon.name}`,
    location: [formatAddress(salon), salon.pin_code].filter(Boolean).join(', '),
    description: description.filter(Boolean).join('\n'),
  });
  return `${calendar.toString()}\r\n`;
}
