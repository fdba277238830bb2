import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { transact } from '../../platform/db/transaction';
import { notFound } from '../../platform/http/refusals';
import type { UserRow } from '../identity';
import { linkedClientIds, roleAt } from '../salon';
import { VisitRow } from './visit-rows';

/** The two parties to a visit. */
export type Side = 'customer' | 'salon';

export interface OwnVisit {
  visit: VisitRow;
  side: Side;
}

export function visitsWithParts(db: Knex): QueryBuilder<VisitRow> {
  return VisitRow.query(db).withGraphFetched('[items, salon, client, settlements]');
}

export async function loadVisit(db: Knex, id: number): Promise<VisitRow> {
  const visit = await visitsWithParts(db).findById(id);
  if (!visit) throw notFound('Appointment');
  return visit;
}

/** A visit that the user booked, one that the desk booked under their verified number, or one at a salon where they work. */
export async function loadOwnVisit(db: Knex, id: number, user: UserRow): Promise<OwnVisit> {
  const visit = await loadVisit(db, id);
  if (visit.customer_id === user.id) return { visit, side: 'customer' };
  if (visit.customer_id === null && (await linkedClientIds(db, user)).includes(visit.client_id)) {
    visit.note = null;
    return { visit, side: 'customer' };
  }
  if (await roleAt(db, visit.salon_id, user)) return { visit, side: 'salon' };
  throw notFound('Appointment');
}

/** Runs a change to a visit under its salon's and its customer's locks, and returns the visit as it is then. */
export async function changeVisit(
  { db, user }: { db: Knex; user: UserRow },
  id: number,
  change: (trx: Knex, own: OwnVisit) => Promise<void>,
): Promise<OwnVisit> {
  const parties = await VisitRow.query(db).findById(id).select('salon_id', 'customer_id');
  if (!parties) throw notFound('Appointment');

  return transact(db, { salonId: parties.salon_id, userId: parties.customer_id }, async (trx) => {
    const own = await loadOwnVisit(trx, id, user);
    await change(trx, own);
    return { ...own, visit: await loadVisit(trx, id) };
  });
}
