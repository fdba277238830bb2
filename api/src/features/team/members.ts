import { type Member, type MemberFields, weekOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { MemberRow } from '../../db/models/member';
import type { SalonRow } from '../../db/models/salon';
import { invalid, notFound } from '../../http/refusals';
import { does } from '../scheduling/steps';
import { menuOf } from '../services/menu';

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

export async function checkServices(
  db: Knex,
  salon: SalonRow,
  { service_ids }: Partial<MemberFields>,
): Promise<void> {
  if (!service_ids) return;
  const offered = new Set(await menuIds(db, salon));
  const unknown = service_ids.find((id) => !offered.has(id));
  if (unknown) throw invalid('service_ids', `Service ${unknown} is not on this salon's menu`);
}

/** A function that presents this salon's members, with "as the salon" spelt out. */
export async function memberPresenter(db: Knex, salon: SalonRow): Promise<(member: MemberRow) => Member> {
  const offered = await menuIds(db, salon);
  return (member) => ({
    ...member,
    service_ids: offered.filter((id) => does(member, id)),
    all_services: member.service_ids === null,
    hours: member.hours ?? weekOf((weekday) => ({ ...salon.business_hours[weekday], breaks: [] })),
    follows_salon_hours: member.hours === null,
  });
}
