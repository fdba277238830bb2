import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import knex, { type Knex } from 'knex';
import type Libsql from 'libsql';
import { EmbeddedClient } from './embedded-client';
import { readAddress } from './mysql/address';
import { MysqlClient, type MysqlConfig } from './mysql/client';
import { queueMsOf, type WaitingConfig, type Waits } from './waits';

const POOL_SIZE = 10;

// Failures reach the caller as errors. Knex would also print them, and put a query's values in the message.
const QUIET = { log: { warn: (): void => {}, error: (): void => {} }, compileSqlOnError: false };

export function embeddedFileIn(dataDir: string): string {
  return join(dataDir, 'nikhaar.sqlite');
}

function connectEmbedded(dataDir: string, common: WaitingConfig): Knex {
  mkdirSync(dataDir, { recursive: true });
  return knex({
    ...common,
    client: EmbeddedClient,
    connection: { filename: embeddedFileIn(dataDir) },
    useNullAsDefault: true,
    // The driver is synchronous: a second connection waiting for a lock would block the one that holds it.
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: Libsql.Database, ready: (error: null) => void): void {
        connection.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma foreign_keys = on');
        // Calls wait in `whenFileIsFree` instead.
        if (common.waits) connection.exec('pragma busy_timeout = 0');
        ready(null);
      },
    },
  });
}

function connectMysql(databaseUrl: string, common: WaitingConfig): Knex {
  const address = readAddress(databaseUrl);
  function poolOf(max: number, probe?: Knex): Knex {
    // This client opens its own connections. Knex needs the database's name to look up a table's columns.
    const config: MysqlConfig = {
      ...common,
      client: MysqlClient,
      connection: { database: decodeURIComponent(new URL(databaseUrl).pathname.slice(1)) },
      pool: { min: 0, max },
      address,
      probe,
    };
    return knex(config);
  }
  return poolOf(POOL_SIZE, common.waits && poolOf(1));
}

/** With `waits`, for serving calls. Without, for work that may take any time: migrating, seeding, backing up. */
export function connect(
  { databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string },
  waits?: Waits,
): Knex {
  const common = { ...QUIET, waits, acquireConnectionTimeout: waits && queueMsOf(waits) };
  return databaseUrl ? connectMysql(databaseUrl, common) : connectEmbedded(dataDir, common);
}
