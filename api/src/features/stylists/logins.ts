// A stylist has no row in `memberships`, so `roleAt` and `salonFor` take them for a stranger. Only `chairOf` lets them in.
import type { Workplace } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { RecordModel } from '../../platform/db/base-model';
import { notFound } from '../../platform/http/refusals';
import { maskContacts } from '../../platform/mask-contacts';
import type { UserRow } from '../identity';
import { clearProfiles, ownedSalonIds } from '../salon';

/** A link to a member's login, which becomes the login when an account accepts it. */
export class StylistLoginRow extends RecordModel {
  static override tableName = 'stylist_logins';

  declare salon_id: number;
  declare staff_id: number;
  declare user_id: number | null;
  /** The SHA-256 of the link's token, so that a copy of the database lets nobody join. */
  declare token_hash: string;
  declare expires_at: number;
  declare accepted_at: number | null;

  // Loaded by `standingLogins`.
  declare salon_name: string;
  declare staff_name: string;
}

/** A login ends with its member, and with its salon's owner. That is read here, since an earlier release can remove either. */
export function standingLogins(db: Knex): QueryBuilder<StylistLoginRow> {
  return StylistLoginRow.query(db)
    .join('staff', 'staff.id', 'stylist_logins.staff_id')
    .join('salons', 'salons.id', 'stylist_logins.salon_id')
    .join('users as owner', 'owner.id', 'salons.owner_id')
    .select('stylist_logins.*', 'salons.name as salon_name', 'staff.name as staff_name')
    .where({ 'staff.deleted_at': null, 'owner.closed_at': null })
    .orderBy('stylist_logins.id');
}

export function findChair(
  db: Knex,
  salonId: number,
  user: UserRow,
): PromiseLike<StylistLoginRow | undefined> {
  return standingLogins(db).findOne({ 'stylist_logins.salon_id': salonId, user_id: user.id });
}

/** The user's chair, that is, their stylist's login at a salon. The member is always taken from it, and never from a request. */
export async function chairOf(db: Knex, salonId: number, user: UserRow): Promise<StylistLoginRow> {
  const chair = await findChair(db, salonId, user);
  if (!chair) throw notFound("Stylist's login");
  return chair;
}

export function presentWorkplace({ salon_id, salon_name, staff_name }: StylistLoginRow): Workplace {
  return { salon_id, salon_name, staff_name: maskContacts(staff_name) };
}

/**
 * Ends the logins that an account holds, and those at the salons that it owns. The holder's profiles go now,
 * since nothing will say later whose they were.
 */
export async function endStylistLogins(trx: Knex, user: UserRow): Promise<void> {
  await clearProfiles(trx, await trx(StylistLoginRow.tableName).where('user_id', user.id).pluck('staff_id'));
  await StylistLoginRow.query(trx).delete().where('user_id', user.id);
  await StylistLoginRow.query(trx).delete().whereIn('salon_id', ownedSalonIds(trx, user));
}
