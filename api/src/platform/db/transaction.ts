import type { Knex } from 'knex';
import { isDeadlock, isMysql } from './dialect';
import { publishSalonChange } from './edition';
import { whenFileIsFree } from './embedded-client';
import { reviseSalon } from './revision';
import { sharesOf, withShares } from './shares';

const ATTEMPTS = 4;
/** One holds a row's lock and one is ready to take it. More would only hold connections. */
const AT_ONE_ROW = 2;

/** The rows that a transaction works under. They are always taken salon first, so two never wait on each other. */
export interface Locks {
  salonId?: number;
  userId?: number | null;
}

async function lockUser(trx: Knex.Transaction, id: number): Promise<void> {
  // SQLite has no row locks. Any write takes its one write lock, also against other processes.
  if (isMysql(trx)) await trx('users').select('id').where({ id }).forUpdate();
  else
    await trx('users')
      .where({ id })
      .update({ created_at: trx.ref('created_at') });
}

function inLine<Result>(
  db: Knex,
  locks: Locks,
  work: (trx: Knex.Transaction) => Promise<Result>,
): Promise<Result> {
  return withShares(db, sharesOf('transactions', AT_ONE_ROW, locks), () =>
    whenFileIsFree(db.client, () => db.transaction(work)),
  );
}

/**
 * Runs `work` in a transaction that first takes the given locks, and again if it loses a deadlock. Every
 * change to a salon's diary, menu, team or hours holds that salon's lock, in whichever process it runs.
 * That is also how every process learns of it: see `kept-diaries.ts` and `catalogue.ts`.
 */
export async function transact<Result>(
  db: Knex,
  { salonId, userId }: Locks,
  work: (trx: Knex.Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await inLine(db, { salonId, userId }, async (trx) => {
        const noteWrites = salonId ? await reviseSalon(trx, salonId) : undefined;
        if (userId) await lockUser(trx, userId);
        const result = await work(trx);
        await noteWrites?.();
        if (salonId) await publishSalonChange(trx, salonId);
        return result;
      });
    } catch (error) {
      if (!isDeadlock(error) || attempt === ATTEMPTS) throw error;
    }
  }
}
