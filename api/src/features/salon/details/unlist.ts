import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import type { Actor } from '../../identity';
import { salonUnlisted } from '../events';
import type { SalonRow } from '../salon-row';

interface Unlisting {
  status: 'closed' | 'suspended' | 'rejected';
  /** Why, in words that the owner will read. */
  note?: string | null;
}

/** Takes a salon off the marketplace, which cancels the visits that have not begun. Hold its lock. */
export async function unlistSalon(
  trx: Knex,
  salon: SalonRow,
  { status, note = null }: Unlisting,
  actor: Actor,
): Promise<void> {
  await salon.$query(trx).patch({ listing_status: status, listing_note: note });
  await actor.emit(trx, salonUnlisted, { salon, actor });
}

/** A salon that awaits approval can use its diary. One that is closed down or suspended holds nothing new. */
export function refuseIfShut({ listing_status }: SalonRow): void {
  if (listing_status !== 'closed' && listing_status !== 'suspended') return;
  const state = listing_status === 'closed' ? 'closed down' : 'suspended';
  throw conflict('salon_shut', `This salon is ${state}, so it cannot take appointments`);
}
