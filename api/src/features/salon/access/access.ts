import type { Knex } from 'knex';
import { transact } from '../../../platform/db/transaction';
import type { Scope } from '../../../platform/http/handle';
import { notAllowed, notFound } from '../../../platform/http/refusals';
import type { UserRow } from '../../identity';
import { SalonRow } from '../salon-row';
import { SalonLoginRow, type SalonRole } from './login-rows';

export async function roleAt(
  db: Knex,
  salonId: number,
  user: UserRow | null,
): Promise<SalonRole | undefined> {
  if (user?.role !== 'salon_owner') return undefined;
  const membership = await SalonLoginRow.query(db).findOne({ salon_id: salonId, user_id: user.id });
  return membership?.role;
}

/** A subquery for the ids of the salons that a user has access to. */
export function salonIdsOf(db: Knex, user: UserRow): Knex.QueryBuilder {
  return db('memberships').select('salon_id').where('user_id', user.id);
}

export function ownedSalonIds(db: Knex, user: UserRow): Knex.QueryBuilder {
  return salonIdsOf(db, user).where('role', 'owner');
}

export async function findSalon(db: Knex, id: number): Promise<SalonRow> {
  const salon = await SalonRow.query(db).findById(id);
  if (!salon) throw notFound('Salon');
  return salon;
}

export async function listedSalon(db: Knex, id: number): Promise<SalonRow> {
  const salon = await findSalon(db, id);
  if (salon.listing_status !== 'approved') throw notFound('Salon');
  return salon;
}

/** A listed salon, or an unlisted one that its own logins or an admin preview. */
export async function visibleSalon(
  { db, viewer }: Pick<Scope, 'db' | 'viewer'>,
  id: number,
): Promise<SalonRow> {
  const salon = await findSalon(db, id);
  if (salon.listing_status === 'approved') return salon;

  const user = await viewer();
  if (user?.role === 'admin' || (await roleAt(db, id, user))) return salon;
  throw notFound('Salon');
}

/** A salon at which the user is at least a desk login, or an owner. */
export async function salonFor(db: Knex, id: number, user: UserRow, least: SalonRole): Promise<SalonRow> {
  const salon = await findSalon(db, id);
  const role = await roleAt(db, id, user);
  if (!role) {
    throw salon.listing_status === 'approved'
      ? notAllowed('You do not have access to this salon')
      : notFound('Salon');
  }
  if (least === 'owner' && role !== 'owner') throw notAllowed("Only the salon's owner can do this");
  return salon;
}

/** Runs an owner's change to a salon under that salon's lock. */
export function changeSalon<Result>(
  { db, user }: { db: Knex; user: UserRow },
  salonId: number,
  change: (trx: Knex, salon: SalonRow) => Promise<Result>,
): Promise<Result> {
  return transact(db, { salonId }, async (trx) => change(trx, await salonFor(trx, salonId, user, 'owner')));
}

/** One salon that the user owns, or all of them. A login that only works at desks is refused. */
export async function ownedSalons(db: Knex, user: UserRow, salonId?: number): Promise<SalonRow[]> {
  if (salonId) return [await salonFor(db, salonId, user, 'owner')];
  const owned = await SalonRow.query(db).whereIn('id', ownedSalonIds(db, user));
  if (owned.length === 0 && (await salonIdsOf(db, user).first())) {
    throw notAllowed("Only the salon's owner can do this");
  }
  return owned;
}
