import { isoOf, MINUTE_MS, type Visit } from '@nikhaar/contract';
import { displayPhone } from '../../platform/phone';
import type { Side } from './load';
import type { ShownVisit } from './shown';
import type { VisitRow } from './visit-rows';

type Item = ShownVisit['items'][number];

export function cutoffOf(visit: Pick<VisitRow, 'starts_at' | 'cutoff_minutes'>): number {
  return visit.starts_at - visit.cutoff_minutes * MINUTE_MS;
}

function presentItem(item: Item): Visit['items'][number] {
  const { service_id, name, price, duration, staff_id, staff_name } = item;
  const starts_at = isoOf(item.starts_at);
  return {
    service_id,
    name,
    price,
    price_from: Boolean(item.price_from),
    duration,
    staff_id,
    staff_name,
    starts_at,
  };
}

function presentSalon(salon: ShownVisit['salon']): Visit['salon'] {
  const { id, name, address, locality, city, latitude, longitude, phone, images } = salon;
  return {
    id,
    name,
    address,
    locality,
    city,
    latitude,
    longitude,
    phone,
    phone_display: displayPhone(phone),
    images,
  };
}

/** Each field is named, because spreading a row and adding to it is slow over a week's visits. */
export function presentVisit({ visit, side }: { visit: ShownVisit; side: Side }): Visit {
  const [settlement] = visit.settlements;
  const phone = side === 'salon' ? visit.client.phone : null;
  return {
    id: visit.id,
    salon_id: visit.salon_id,
    customer_id: visit.customer_id,
    service_id: (visit.items[0] as Item).service_id,
    date: isoOf(visit.starts_at),
    ends_at: isoOf(visit.ends_at),
    status: visit.status,
    source: visit.source,
    total_price: visit.total_price,
    sale_id: visit.sale_id,
    billed: visit.billed,
    price_from: visit.items.some((item) => item.price_from),
    items: visit.items.map(presentItem),
    client_name: visit.client_name,
    client_phone: phone,
    client_phone_display: phone && displayPhone(phone),
    client_id: side === 'salon' ? visit.client_id : null,
    for_name: visit.for_name,
    // The desk may have written it for itself.
    note: side === 'customer' && visit.customer_id === null ? null : visit.note,
    wanted_staff_id: visit.wanted_staff_id,
    wanted_gender: visit.wanted_gender,
    cutoff_at: isoOf(cutoffOf(visit)),
    cancelled_late: Boolean(visit.cancelled_late),
    deposit_amount: visit.deposit_amount,
    deposit_due_at: visit.status === 'pending' && visit.deposit_due_at ? isoOf(visit.deposit_due_at) : null,
    arrived_at: visit.arrived_at ? isoOf(visit.arrived_at) : null,
    started_at: visit.started_at ? isoOf(visit.started_at) : null,
    series_id: visit.series_id,
    party_id: visit.party_id,
    settled_at: settlement?.kind === visit.status ? isoOf(settlement.created_at) : null,
    salon: presentSalon(visit.salon),
    created_at: isoOf(visit.created_at),
  };
}
