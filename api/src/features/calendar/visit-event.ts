import { formatAddress, isoOf, PRODUCT_NAME, type VisitStatus } from '@nikhaar/contract';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { CalendarEvent } from '../../db/models/message';
import type { VisitRow } from '../../db/models/visit';
import { displayPhone } from '../../phone';

const EVENT_STATUS: Record<VisitStatus, ICalEventStatus> = {
  pending: ICalEventStatus.TENTATIVE,
  confirmed: ICalEventStatus.CONFIRMED,
  completed: ICalEventStatus.CONFIRMED,
  cancelled: ICalEventStatus.CANCELLED,
  no_show: ICalEventStatus.CANCELLED,
};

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

export function methodOf({ status }: CalendarEvent): ICalCalendarMethod {
  return EVENT_STATUS[status] === ICalEventStatus.CANCELLED
    ? ICalCalendarMethod.CANCEL
    : ICalCalendarMethod.PUBLISH;
}

/**
 * RFC 5546 asks every event for an organiser, lets a published one name no attendee, and has a cancellation name
 * whom it is for. Mail programs trust an organiser whose address is the sender's.
 */
export function calendarOf(event: CalendarEvent, sender: string, recipient?: string): string {
  const { salon, status, ...details } = event;
  const method = methodOf(event);
  const calendar = ical({ prodId: { company: PRODUCT_NAME, product: PRODUCT_NAME }, method });
  calendar.createEvent({
    ...details,
    status: EVENT_STATUS[status],
    // A parameter cannot hold a double quote, not even after the backslash that the library would add.
    organizer: { name: salon.replaceAll('"', "'"), email: sender },
    attendees: recipient && method === ICalCalendarMethod.CANCEL ? [{ email: recipient }] : [],
  });
  return `${calendar.toString()}\r\n`;
}
