import type { Knex } from 'knex';
import { isMysql } from './dialect';

const WAIT_SECONDS = 300;
// Named locks are shared by a whole MySQL server, and their names are at most 64 characters.
const LOCK_NAME = "concat('nikhaar:', md5(database()))";

/** Lets one process at a time prepare the database. Knex's own lock fails the others instead of waiting. */
export async function withStartLock<Result>(db: Knex, work: () => Promise<Result>): Promise<Result> {
  if (!isMysql(db)) return work();

  return db.transaction(async (holder) => {
    const [[{ taken }]] = await holder.raw(`select get_lock(${LOCK_NAME}, ?) as taken`, [WAIT_SECONDS]);
    if (!taken)
      throw new Error(`Another process has been preparing the database for ${WAIT_SECONDS} seconds.`);
    try {
      return await work();
    } finally {
      await holder.raw(`select release_lock(${LOCK_NAME})`);
    }
  });
}
