import { DAY_MS, MINUTE_MS, PRODUCT_NAME } from '@nikhaar/contract';
import ical, { ICalEventStatus } from 'ical-generator';
import type { Knex } from 'knex';
import { maskContacts } from '../../platform/mask-contacts';
import type { MemberRow, SalonRow } from '../salon';
import { VisitRow } from '../visits';

const PAST_MS = 14 * DAY_MS;
const REFRESH_SECONDS = 15 * 60;

/** One event for each service of each visit. It ends up with a calendar provider, so it has no phones or notes. */
export async function feedOf(
  db: Knex,
  salon: SalonRow,
  member: MemberRow | undefined,
  now: number,
): Promise<string> {
  const visits = await VisitRow.query(db)
    .withGraphFetched('items')
    .where('salon_id', salon.id)
    .whereIn('status', ['pending', 'confirmed', 'completed'])
    .where('starts_at', '>', now - PAST_MS)
    .orderBy('starts_at');

  const calendar = ical({
    prodId: { company: PRODUCT_NAME, product: PRODUCT_NAME },
    name: member ? `${member.name} at ${salon.name}` : salon.name,
    ttl: REFRESH_SECONDS,
  });
  for (const visit of visits) {
    const isRequest = visit.status === 'pending';
    for (const item of visit.items.filter(({ staff_id }) => !member || staff_id === member.id)) {
      calendar.createEvent({
        id: `${item.position}-${visit.uid}`,
        sequence: visit.sequence,
        status: isRequest ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED,
        stamp: new Date(now),
        start: new Date(item.starts_at),
        end: new Date(item.starts_at + item.duration * MINUTE_MS),
        summary: `${isRequest ? 'Request: ' : ''}${maskContacts(visit.client_name)}, ${item.name}`,
        description: `Booking #${visit.id} with ${item.staff_name}`,
        location: salon.name,
      });
    }
  }
  return `${calendar.toString()}\r\n`;
}
