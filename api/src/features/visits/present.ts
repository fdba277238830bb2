import { isoOf, MINUTE_MS, type Visit } from '@nikhaar/contract';
import type { VisitItemRow, VisitRow } from '../../db/models/visit';
import { displayPhone } from '../../phone';
import type { OwnVisit } from './load';

export function cutoffOf(visit: VisitRow): number {
  return visit.starts_at - visit.cutoff_minutes * MINUTE_MS;
}

export function presentVisit({ visit, side }: OwnVisit): Visit {
  const [settlement] = visit.settlements;
  const phone = side === 'salon' ? visit.client.phone : null;
  return {
    ...visit,
    service_id: (visit.items[0] as VisitItemRow).service_id,
    date: isoOf(visit.starts_at),
    ends_at: isoOf(visit.ends_at),
    price_from: visit.items.some((item) => item.price_from),
    items: visit.items.map((item) => ({ ...item, starts_at: isoOf(item.starts_at) })),
    client_phone: phone,
    client_phone_display: phone && displayPhone(phone),
    client_id: side === 'salon' ? visit.client_id : null,
    settled_at: settlement?.kind === visit.status ? isoOf(settlement.created_at) : null,
    cutoff_at: isoOf(cutoffOf(visit)),
    salon: { ...visit.salon, phone_display: displayPhone(visit.salon.phone) },
    created_at: isoOf(visit.created_at),
  };
}
