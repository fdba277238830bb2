import { formatDateTime, formatPrice } from '@nikhaar/contract';
import type { Email } from '../../platform/outbox/payloads';
import { NOTE } from '../../platform/outbox/payloads';
import type { VisitRow } from '../visits';

export function factsOf({ items, ...visit }: VisitRow): NonNullable<Email['facts']> {
  const isFrom = items.some((item) => item.price_from);
  const facts: Email['facts'] = [
    ['When', `${formatDateTime(visit.starts_at)} IST`],
    ['For', visit.client_name],
    ['Services', items.map((item) => `${item.name} with ${item.staff_name}`).join('\n')],
    ['Total', formatPrice(visit.total_price, isFrom)],
  ];
  return visit.note ? [...facts, [NOTE, visit.note]] : facts;
}
