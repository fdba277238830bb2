import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { conflict } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import { UserRow } from '../identity';
import type { SalonRow } from '../salon';
import { findSalon, unlistSalon } from '../salon';

/** Also marks the salons that come back with their owner. */
const WITH_OWNER = "The owner's account is suspended.";

async function isOwnerSuspended(db: Knex, salon: SalonRow): Promise<boolean> {
  return Boolean(await UserRow.query(db).findById(salon.owner_id).whereNotNull('suspended_at'));
}

export async function refuseSuspendedOwner(db: Knex, salon: SalonRow): Promise<void> {
  if (await isOwnerSuspended(db, salon)) throw conflict('suspended', `${WITH_OWNER} Reinstate it first.`);
}

/**
 * Suspends or reinstates an owner's salons to match their account, since nobody can run a suspended owner's
 * diary. It follows the change to the account, as a salon's lock is never taken under a user's.
 */
export async function alignSalonsWithOwner(db: Knex, ownerId: number, actor: Actor): Promise<void> {
  for (const salonId of await db('salons').where('owner_id', ownerId).pluck<number[]>('id')) {
    await transact(db, { salonId }, async (trx) => {
      const salon = await findSalon(trx, salonId);
      const { listing_status, listing_note } = salon;
      const suspended = await isOwnerSuspended(trx, salon);
      if (suspended && listing_status === 'approved') {
        await unlistSalon(trx, salon, { status: 'suspended', note: WITH_OWNER }, actor);
      } else if (!suspended && listing_status === 'suspended' && listing_note === WITH_OWNER) {
        await salon.$query(trx).patch({ listing_status: 'approved', listing_note: null });
      }
    });
  }
}
