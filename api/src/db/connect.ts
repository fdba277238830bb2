import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import knex, { type Knex } from 'knex';
import BetterSqliteClient from 'knex/lib/dialects/better-sqlite3/index.js';
import Libsql from 'libsql';
import type { Connection } from 'mysql2';

type Ready = (error: Error | null) => void;

// Failures reach the caller as errors. Knex would also print them, and put a query's values in the message.
const QUIET = { log: { warn: (): void => {}, error: (): void => {} }, compileSqlOnError: false };

/** libsql has the API of better-sqlite3, and ships prebuilt. */
class LibsqlClient extends BetterSqliteClient {
  _driver(): typeof Libsql {
    return Libsql;
  }
}

export function embeddedFileIn(dataDir: string): string {
  return join(dataDir, 'nikhaar.sqlite');
}

function connectEmbedded(dataDir: string): Knex {
  mkdirSync(dataDir, { recursive: true });
  return knex({
    client: LibsqlClient,
    connection: { filename: embeddedFileIn(dataDir) },
    useNullAsDefault: true,
    ...QUIET,
    // The driver is synchronous: a second connection waiting for a lock would block the one that holds it.
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: Libsql.Database, ready: Ready): void {
        connection.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma foreign_keys = on');
        ready(null);
      },
    },
  });
}

function connectMysql(uri: string): Knex {
  return knex({
    client: 'mysql2',
    connection: { uri, charset: 'utf8mb4', decimalNumbers: true, connectTimeout: 5000 },
    acquireConnectionTimeout: 15_000,
    ...QUIET,
    pool: {
      min: 0,
      max: 10,
      // Under MySQL's default level a read made before a lock fixes the snapshot, hiding what the lock waited for.
      afterCreate(connection: Connection, ready: Ready): void {
        connection.query('set session transaction isolation level read committed', (error) => ready(error));
      },
    },
  });
}

export function connect({ databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string }): Knex {
  return databaseUrl ? connectMysql(databaseUrl) : connectEmbedded(dataDir);
}
