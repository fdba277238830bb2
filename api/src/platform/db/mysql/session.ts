import type { Socket } from 'node:net';
import { promisify } from 'node:util';
import { type Connection, type ConnectionOptions, createConnection } from 'mysql2';
import type { Waits } from '../waits';
import type { Address } from './address';

/** How long after the server should have cut a statement it is taken to be gone. */
const GRACE_MS = 1000;
const SET_UP_MS = 5000;

/** Everything that the product leans on, so that no default of the operator's server can change it. */
const SETTINGS = {
  // MySQL 8.4's own default.
  sql_mode:
    'ONLY_FULL_GROUP_BY,STRICT_TRANS_TABLES,NO_ZERO_IN_DATE,NO_ZERO_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_ENGINE_SUBSTITUTION',
  // Under MySQL's default level a read made before a lock fixes the snapshot, hiding what the lock waited for.
  transaction_isolation: 'READ-COMMITTED',
  time_zone: '+00:00',
  autocommit: 1,
  completion_type: 'NO_CHAIN',
  default_storage_engine: 'InnoDB',
  foreign_key_checks: 1,
  unique_checks: 1,
  sql_auto_is_null: 0,
  sql_safe_updates: 0,
  sql_select_limit: Number.MAX_SAFE_INTEGER,
  sql_big_selects: 1,
  div_precision_increment: 4,
};

/** A backup's rows wait for its disk, and the holder of the start lock is idle for a whole migration. */
const UNLIMITED = { max_execution_time: 0, wait_timeout: 28_800, net_write_timeout: 3600 };

function limitsOf({ lockMs, statementMs }: Waits): object {
  return {
    innodb_lock_wait_timeout: lockMs / 1000,
    lock_wait_timeout: lockMs / 1000,
    max_execution_time: statementMs,
    // Frees the locks of a process that has frozen. The pool closes an idle connection after 30 seconds.
    wait_timeout: 60,
  };
}

/** The server cuts only reads and waits for locks, and nothing at all once it hangs. */
export function silenceMsOf({ lockMs, statementMs }: Waits): number {
  return Math.max(lockMs, statementMs) + GRACE_MS;
}

export function socketOf(connection: Connection): Socket {
  // The driver's types leave it out.
  return Reflect.get(connection, 'stream');
}

/** Closes the connection if `statement` takes over `ms`. That fails it, and rolls its transaction back. */
export function cutAfter<Result>(
  connection: Connection,
  ms: number,
  statement: Promise<Result>,
): Promise<Result> {
  const timer = setTimeout(() => {
    const error = Object.assign(new Error(`MySQL gave no answer in ${ms} ms`), { code: 'ETIMEDOUT' });
    socketOf(connection).destroy(error);
  }, ms);
  return statement.finally(() => clearTimeout(timer));
}

async function logIn(options: ConnectionOptions): Promise<Connection> {
  // The driver writes into its options.
  const connection = createConnection({ ...options });
  // Each statement gets its own error, and the pool notices a closed connection.
  connection.on('error', () => {});
  await promisify(connection.connect).call(connection);
  return connection;
}

export async function openSession({ options, withoutTls }: Address, waits?: Waits): Promise<Connection> {
  const connection = await logIn(options).catch((error: NodeJS.ErrnoException) => {
    if (withoutTls && error.code === 'HANDSHAKE_NO_SSL_SUPPORT') return logIn(withoutTls);
    throw error;
  });
  const settings = Object.entries({ ...SETTINGS, ...(waits ? limitsOf(waits) : UNLIMITED) });
  const statement = `set names utf8mb4, ${settings.map(([name]) => `${name} = ?`).join(', ')}`;
  try {
    const values = settings.map(([, value]) => value);
    await cutAfter(connection, SET_UP_MS, connection.promise().query(statement, values));
    return connection;
  } catch (error) {
    connection.destroy();
    throw error;
  }
}
