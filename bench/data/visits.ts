import { randomUUID } from 'node:crypto';
import {
  DAY_MS,
  type Day,
  dayOf,
  GRID_MINUTES,
  HOLDING_STATUSES,
  instantAt,
  MINUTE_MS,
  type VisitStatus,
} from '@nikhaar/contract';
import type { Random } from '../../api/src/demo/random';
import { GENERAL_PRAISE } from '../../api/src/demo/review-texts';
import type { ServiceRow } from '../../api/src/features/salon/menu/service-row';
import type { MemberRow } from '../../api/src/features/salon/team/member-rows';
import { salonDay } from '../../api/src/schedule/day-plan';
import { does } from '../../api/src/schedule/steps';
import { BIG_SALON, NOW } from './plan';
import type { Place } from './salons';
import type { Writer } from './writer';

/** A service that a member could do at a time. */
export interface Opening {
  member: MemberRow;
  service: ServiceRow;
  starts_at: number;
}

export interface Client {
  id: number;
  name: string;
  user_id: number | null;
}

/** Each member's day, filled from end to end. Any choice of these has no overlap. */
export function openingsOn(random: Random, place: Place, day: Day, longest = 180): Opening[] {
  const midnight = instantAt(day);
  return salonDay(place, day).members.flatMap(({ id, working }) => {
    const member = place.members.find((each) => each.id === id) as MemberRow;
    const menu = place.menu.filter((service) => does(member, service.id) && service.duration <= longest);
    const openings: Opening[] = [];
    for (let { start, end } of working) {
      while (start < end) {
        const service = random.favour(menu.filter((each) => start + each.duration <= end));
        if (!service) break;
        openings.push({ member, service, starts_at: midnight + start * MINUTE_MS });
        start += Math.ceil((service.duration + service.cleanup_minutes) / GRID_MINUTES) * GRID_MINUTES;
      }
    }
    return openings;
  });
}

export function statusAt(random: Random, starts_at: number): VisitStatus {
  if (starts_at > NOW) return random.chance(0.05) ? 'pending' : 'confirmed';
  if (random.chance(0.9)) return 'completed';
  return random.chance(0.7) ? 'cancelled' : 'no_show';
}

function addSale(
  writer: Writer,
  { member, service, starts_at }: Opening,
  { appointment_id, client, method }: { appointment_id: number; client: Client; method: string },
): void {
  const { salon_id, name, price } = service;
  const shared = { salon_id, created_at: starts_at + service.duration * MINUTE_MS };
  const tender = { kind: 'payment', method, amount: price };
  const serial = writer.count('sales') + 1;
  const { id: sale_id } = writer.add('sales', {
    ...{ ...shared, client_id: client.id, client_name: client.name, work_day: dayOf(starts_at) },
    ...{ scheme: 'none', series: '', serial, number: String(serial), tenders: [tender] },
    ...{
      issuer: { name: '', address: '', phone: '' },
      discount: 0,
      credit: 0,
      total: price,
      due: 0,
      dues_paid: 0,
    },
  });
  writer.add('sale_lines', {
    ...{
      ...shared,
      sale_id,
      appointment_id,
      entry: 'sale',
      position: 0,
      kind: 'service',
      service_id: service.id,
    },
    ...{ name, staff_id: member.id, staff_name: member.name },
    ...{ quantity: 1, price, discount: 0, credit: 0, total: price, cgst_paise: 0 },
  });
  writer.add('payments', { ...shared, ...tender, sale_id, appointment_id, taken_by: salon_id });
}

export function addVisit(
  writer: Writer,
  random: Random,
  { member, service, starts_at }: Opening,
  { client, status, isReviewed }: { client: Client; status: VisitStatus; isReviewed: boolean },
): void {
  const { salon_id, name, price, price_from, duration, cleanup_minutes } = service;
  const customer_id = client.user_id;
  const ends_at = starts_at + duration * MINUTE_MS;
  const created_at = Math.min(starts_at, NOW) - DAY_MS;
  // Only the big salon's money is ever read, and a sale for every visit would double the time to generate.
  const sale_id = status === 'completed' && salon_id === BIG_SALON.id ? writer.count('sales') + 1 : null;
  const { id: appointment_id } = writer.add('appointments', {
    ...{ salon_id, customer_id, status, starts_at, ends_at, created_at },
    ...{ client_id: client.id, client_name: client.name, total_price: price, cutoff_minutes: 120 },
    ...{ sale_id, billed: sale_id && price },
    source: customer_id ? 'online' : 'phone',
    uid: randomUUID(),
  });
  writer.add('appointment_items', {
    ...{ appointment_id, name, price, price_from, duration, cleanup_minutes, starts_at },
    ...{ position: 0, service_id: service.id, staff_id: member.id, staff_name: member.name },
    held_until: ends_at + cleanup_minutes * MINUTE_MS,
  });

  if (HOLDING_STATUSES.includes(status)) {
    const held = { staff_id: member.id, starts_at, ends_at: ends_at + cleanup_minutes * MINUTE_MS };
    writer.add('holds', { salon_id, appointment_id, ...held });
  }

  const addEvent = (kind: string, side: string, actor_id: number, at: number): unknown =>
    writer.add('appointment_events', { appointment_id, kind, side, actor_id, details: {}, created_at: at });
  addEvent('booked', customer_id ? 'customer' : 'salon', customer_id ?? salon_id, created_at);
  if (starts_at < NOW) addEvent(status, 'salon', salon_id, ends_at);

  if (status === 'completed') {
    const method = random.favour(['upi', 'cash', 'card']);
    if (sale_id) addSale(writer, { member, service, starts_at }, { appointment_id, client, method });
  }
  if (isReviewed) {
    const comment = random.pick(GENERAL_PRAISE).replace('{member}', member.name).replace('{service}', name);
    const review = { rating: random.favour([5, 5, 4, 4, 3, 1]), comment, created_at: ends_at };
    writer.add('reviews', { salon_id, customer_id, appointment_id, ...review });
  }
}
