import { formatPrice, minuteOfDay, TIME_ZONE } from '@nikhaar/contract';
import type { Email } from '../../db/models/message';
import type { VisitRow } from '../../db/models/visit';

export const NOTE = 'Note';

const DATE = new Intl.DateTimeFormat('en-IN', {
  timeZone: TIME_ZONE,
  weekday: 'short',
  day: 'numeric',
  month: 'short',
});

const FULL_DATE = new Intl.DateTimeFormat('en-IN', {
  timeZone: TIME_ZONE,
  day: 'numeric',
  month: 'short',
  year: 'numeric',
});

/** Like `7 Feb 2030`. */
export function dateOf(instant: number): string {
  return FULL_DATE.format(instant);
}

/** Like `Wed, 9 Jan, 11:00 AM`. Plain ASCII, since one other sign makes an SMS cost double. */
export function whenOf(instant: number): string {
  const minutes = Math.floor(minuteOfDay(instant));
  const hour = Math.floor(minutes / 60);
  return `${DATE.format(instant)}, ${hour % 12 || 12}:${String(minutes % 60).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
}

export function factsOf({ items, ...visit }: VisitRow): NonNullable<Email['facts']> {
  const isFrom = items.some((item) => item.price_from);
  const facts: Email['facts'] = [
    ['When', `${whenOf(visit.starts_at)} IST`],
    ['For', visit.client_name],
    ['Services', items.map((item) => `${item.name} with ${item.staff_name}`).join('\n')],
    ['Total', formatPrice(visit.total_price, isFrom)],
  ];
  return visit.note ? [...facts, [NOTE, visit.note]] : facts;
}
