import { type Member, type MemberFields, OPEN_STATUSES, type OwnPrice, weekOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { invalid, notFound } from '../../../platform/http/refusals';
import { does } from '../../../schedule/steps';
import { menuOf } from '../menu/menu';
import type { SalonRow } from '../salon-row';
import { MemberRow } from './member-rows';

export const MOST_MEMBERS = 100;

export function teamOf(db: Knex, salonId: number): QueryBuilder<MemberRow> {
  return MemberRow.query(db).where('salon_id', salonId).whereNull('deleted_at').orderBy('id');
}

export async function findMember(db: Knex, id: number): Promise<MemberRow> {
  const member = await MemberRow.query(db).findOne({ id, deleted_at: null });
  if (!member) throw notFound('Team member');
  return member;
}

async function menuIds(db: Knex, salon: SalonRow): Promise<number[]> {
  return (await menuOf(db, salon.id).select('id')).map((service) => service.id);
}

/** The deleted services that a member did, of those that open or coming visits hold. */
async function stillBookedFor(db: Knex, member: MemberRow, now: number): Promise<number[]> {
  const ids: number[] = await db('appointments as visit')
    .join('appointment_items as item', 'item.appointment_id', 'visit.id')
    .join('services', 'services.id', 'item.service_id')
    .where('visit.salon_id', member.salon_id)
    // A cancelled visit counts, since the desk can undo that.
    .where((any) => any.where('visit.starts_at', '>', now).orWhereIn('visit.status', OPEN_STATUSES))
    .whereNotNull('services.deleted_at')
    .distinct()
    .pluck('services.id');
  return ids.filter((id) => does(member, id));
}

/**
 * The services to store for a member. A choice is made from the menu, so it says nothing of deleted services:
 * the member keeps those, or the visits booked for them would be stranded.
 */
export async function chosenServices(
  db: Knex,
  salon: SalonRow,
  chosen: MemberFields['service_ids'],
  { member, now }: { member?: MemberRow; now: number },
): Promise<MemberFields['service_ids']> {
  if (!chosen) return chosen;
  const offered = new Set(await menuIds(db, salon));
  const offMenu = chosen.filter((id) => !offered.has(id));
  // A form that was opened before a service was deleted still names it.
  const unknown = offMenu.find((id) => !member?.service_ids?.includes(id));
  if (unknown) throw invalid('service_ids', `Service ${unknown} is not on this salon's menu`);
  return [
    ...chosen.filter((id) => offered.has(id)),
    ...(member ? await stillBookedFor(db, member, now) : []),
  ];
}

/** The own prices to store for a member. One that gives neither figure says nothing, and is dropped. */
export async function chosenPrices(
  db: Knex,
  salon: SalonRow,
  prices: MemberFields['prices'],
): Promise<OwnPrice[] | null | undefined> {
  if (!prices) return prices;
  // A form that was opened before a service was deleted still names it.
  const known = new Set(await db('services').where('salon_id', salon.id).pluck('id'));
  for (const [index, { service_id }] of prices.entries()) {
    if (!known.delete(service_id))
      throw invalid(
        `prices.${index}.service_id`,
        `Service ${service_id} is not on this salon's menu, or is in the list twice`,
      );
  }
  return prices.flatMap(({ service_id, price = null, duration = null }) =>
    price || duration ? { service_id, price, duration } : [],
  );
}

/** A function that presents this salon's members, with "as the salon" spelt out. */
export async function memberPresenter(db: Knex, salon: SalonRow): Promise<(member: MemberRow) => Member> {
  const offered = await menuIds(db, salon);
  return (member) => ({
    ...member,
    work: member.work ?? [],
    service_ids: offered.filter((id) => does(member, id)),
    prices: member.prices?.filter(({ service_id }) => offered.includes(service_id)) ?? [],
    all_services: member.service_ids === null,
    hours: member.hours ?? weekOf((weekday) => ({ ...salon.business_hours[weekday], breaks: [] })),
    follows_salon_hours: member.hours === null,
  });
}
