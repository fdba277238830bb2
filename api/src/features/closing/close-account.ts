import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { transact } from '../../platform/db/transaction';
import type { Emit } from '../../platform/events';
import type { UserRow } from '../identity';
import { signOutEverywhere } from '../identity';
import { DeskInvitationRow, ownedSalonIds, SalonLoginRow, SalonRow, unlistSalon } from '../salon';
import { endStylistLogins } from '../stylists';
import type { VisitRow } from '../visits';
import { changeStatus, upcomingAt, visitsWithParts } from '../visits';

interface Leaver {
  user: UserRow;
  now: number;
  emit: Emit;
}

/** Waiting and suspended salons count too: an admin could still list them. */
export function openSalonsOf(db: Knex, user: UserRow): QueryBuilder<SalonRow> {
  return SalonRow.query(db)
    .whereIn('id', ownedSalonIds(db, user))
    .whereNot('listing_status', 'closed')
    .orderBy('id');
}

/** A customer's own, or those at the salons that an owner owns. */
export function upcomingVisitsOf(db: Knex, user: UserRow, now: number): QueryBuilder<VisitRow> {
  const visits = visitsWithParts(db).modify(upcomingAt(now));
  return user.role === 'customer'
    ? visits.where('customer_id', user.id)
    : visits.whereIn('salon_id', ownedSalonIds(db, user));
}

async function leaveSalon(trx: Knex, salonId: number, { user, now, emit }: Leaver): Promise<void> {
  const owned = await SalonRow.query(trx).whereIn('id', ownedSalonIds(trx, user)).findById(salonId);
  if (owned) {
    await unlistSalon(trx, owned, { status: 'closed' }, { side: 'salon', user, now, emit });
    return;
  }

  for (const visit of await upcomingVisitsOf(trx, user, now).where('salon_id', salonId)) {
    await changeStatus(trx, visit, 'cancelled', { side: 'customer', user, now, emit });
  }
}

/** With the owner gone, nobody could revoke these, and they would read the salons' clients for ever. */
async function dismissDesks(trx: Knex, owner: UserRow): Promise<void> {
  // MySQL cannot delete from a table that its own subquery reads, so the ids are fetched first.
  const salonIds: number[] = await ownedSalonIds(trx, owner).clearSelect().pluck('salon_id');
  await DeskInvitationRow.query(trx).delete().whereIn('salon_id', salonIds);
  await SalonLoginRow.query(trx).delete().whereIn('salon_id', salonIds).where('role', 'desk');
}

/** Closes the account if nothing of it is left open, and otherwise names a salon where something is. */
async function closeOrNameSalon(trx: Knex, user: UserRow, now: number): Promise<number | undefined> {
  const salonId =
    (await openSalonsOf(trx, user).limit(1).first())?.id ??
    (await upcomingVisitsOf(trx, user, now).limit(1).first())?.salon_id;
  if (salonId) return salonId;

  await user.$query(trx).patch({ closed_at: now });
  await SalonLoginRow.query(trx).delete().where({ user_id: user.id, role: 'desk' });
  await dismissDesks(trx, user);
  await endStylistLogins(trx, user);
  await signOutEverywhere(trx, user);
  return undefined;
}

/**
 * Each salon needs its own lock, so this takes several transactions. The account closes in the last one:
 * after a failure half-way its user is still signed in, and can try again.
 */
export async function closeDownAccount(db: Knex, leaver: Leaver): Promise<void> {
  const { user, now } = leaver;
  const userId = user.id;
  for (;;) {
    const salonId = await transact(db, { userId }, (trx) => closeOrNameSalon(trx, user, now));
    if (!salonId) return;
    await transact(db, { salonId, userId }, (trx) => leaveSalon(trx, salonId, leaver));
  }
}
