import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Knex } from 'knex';
import BetterSqliteClient from 'knex/lib/dialects/better-sqlite3/index.js';
import Libsql from 'libsql';
import { isFileLocked } from './dialect';
import { waitsOf } from './waits';

const RETRY_MS = 10;
const WRITE = /^(insert|update|delete)\b/i;

/** Tries again while another process writes to the embedded file. The driver's own wait would block every call. */
export async function whenFileIsFree<Result>(
  client: Knex.Client,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const deadline = performance.now() + (waitsOf(client)?.lockMs ?? 0);
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isFileLocked(error) || performance.now() >= deadline) throw error;
      await setTimeout(RETRY_MS);
    }
  }
}

/** libsql has the API of better-sqlite3, and ships prebuilt. */
export class EmbeddedClient extends BetterSqliteClient {
  _driver(): typeof Libsql {
    return Libsql;
  }

  /** The driver is synchronous, so without a pause one call's statements would all run before any other call is read. */
  override async acquireConnection(): Promise<unknown> {
    if (waitsOf(this)) await setImmediate();
    return super.acquireConnection();
  }

  override runner(builder: unknown): { run: () => Promise<unknown> } {
    const runner = super.runner(builder);
    if (!this.transacting) runner.run = () => whenFileIsFree(this, () => super.runner(builder).run());
    return runner;
  }

  /**
   * libsql leaves a prepared write open if the file is locked, and the connection then commits nothing more.
   * So the lock is taken beforehand, by `exec`, which cleans up after itself.
   */
  override async _query(connection: Libsql.Database, query: { sql: string }): Promise<unknown> {
    if (!waitsOf(this) || connection.inTransaction) return super._query(connection, query);
    if (query.sql !== 'BEGIN;' && !WRITE.test(query.sql)) return super._query(connection, query);

    connection.exec('begin immediate');
    if (query.sql === 'BEGIN;') return query;
    try {
      const result = await super._query(connection, query);
      connection.exec('commit');
      return result;
    } finally {
      if (connection.inTransaction) connection.exec('rollback');
    }
  }
}
