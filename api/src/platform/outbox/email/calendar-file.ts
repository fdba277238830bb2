import { PRODUCT_NAME, type VisitStatus } from '@nikhaar/contract';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { CalendarEvent } from '../payloads';

const EVENT_STATUS: Record<VisitStatus, ICalEventStatus> = {
  pending: ICalEventStatus.TENTATIVE,
  confirmed: ICalEventStatus.CONFIRMED,
  completed: ICalEventStatus.CONFIRMED,
  cancelled: ICalEventStatus.CANCELLED,
  no_show: ICalEventStatus.CANCELLED,
};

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
