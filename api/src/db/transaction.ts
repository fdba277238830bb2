import type { Knex } from 'knex';
import { isDeadlock, isMysql } from './dialect';

const ATTEMPTS = 4;

/** The rows that a transaction works under. They are always taken salon first, so two never wait on each other. */
export interface Locks {
  salonId?: number;
  userId?: number | null;
}

async function lockRow(trx: Knex.Transaction, table: string, id: number): Promise<void> {
  // SQLite has no row locks. Any write takes its one write lock, also against other processes.
  if (isMysql(trx)) await trx(table).select('id').where({ id }).forUpdate();
  else
    await trx(table)
      .where({ id })
      .update({ created_at: trx.ref('created_at') });
}

/**
 * Runs `work` in a transaction that first takes the given locks, and again if it loses a deadlock. Every
 * change to a salon's diary, menu, team or hours holds that salon's lock, in whichever process it runs.
 */
export async function transact<Result>(
  db: Knex,
  { salonId, userId }: Locks,
  work: (trx: Knex.Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction(async (trx) => {
        if (salonId) await lockRow(trx, 'salons', salonId);
        if (userId) await lockRow(trx, 'users', userId);
        return work(trx);
      });
    } catch (error) {
      if (!isDeadlock(error) || attempt === ATTEMPTS) throw error;
    }
  }
}
