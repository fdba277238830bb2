import { setTimeout } from 'node:timers/promises';
import type { Knex } from 'knex';
import Libsql from 'libsql';
import { isDatabaseAway, isMysql } from './dialect';

const WAIT_SECONDS = 300;
const TRIES_PER_SECOND = 10;
// Named locks are shared by a whole MySQL server, and their names are at most 64 characters.
const LOCK_NAME = "concat('nikhaar:', md5(database()))";

function waitedTooLong(): Error {
  return new Error(`Another process has been preparing the database for ${WAIT_SECONDS} seconds.`);
}

function withNamedLock<Result>(db: Knex, work: () => Promise<Result>): Promise<Result> {
  return db.transaction(async (holder) => {
    const [[{ taken }]] = await holder.raw(`select get_lock(${LOCK_NAME}, ?) as taken`, [WAIT_SECONDS]);
    if (!taken) throw waitedTooLong();
    try {
      return await work();
    } finally {
      await holder.raw(`select release_lock(${LOCK_NAME})`);
    }
  });
}

async function takeWriteLock(file: Libsql.Database): Promise<void> {
  for (let tries = 0; tries < WAIT_SECONDS * TRIES_PER_SECOND; tries++) {
    try {
      file.exec('begin immediate');
      return;
    } catch (error) {
      if (!isDatabaseAway(error)) throw error;
      await setTimeout(1000 / TRIES_PER_SECOND);
    }
  }
  throw waitedTooLong();
}

/** The write lock of an empty database beside the real one. The system frees it if its holder dies. */
async function withFileLock<Result>(db: Knex, work: () => Promise<Result>): Promise<Result> {
  const file = new Libsql(`${db.client.config.connection.filename}-start`, { timeout: 0 });
  await takeWriteLock(file);
  try {
    return await work();
  } finally {
    file.exec('rollback');
    file.close();
  }
}

/** Lets one process at a time prepare the database. Knex's own lock fails the others instead of waiting. */
export function withStartLock<Result>(db: Knex, work: () => Promise<Result>): Promise<Result> {
  return isMysql(db) ? withNamedLock(db, work) : withFileLock(db, work);
}
