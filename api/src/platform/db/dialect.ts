import { instantAt } from '@nikhaar/contract';
import type { Knex } from 'knex';

export function isMysql(db: Knex): boolean {
  return db.client.dialect === 'mysql';
}

/** Objection wraps the driver's error, and Knex passes it on bare. */
function codeOf(error: unknown): string {
  const { code, nativeError } = (error ?? {}) as { code?: unknown; nativeError?: unknown };
  return nativeError ? codeOf(nativeError) : String(code);
}

export function isDeadlock(error: unknown): boolean {
  return codeOf(error) === 'ER_LOCK_DEADLOCK';
}

export function isDuplicate(error: unknown): boolean {
  return /^(ER_DUP_ENTRY|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(codeOf(error));
}

/** MySQL's answers to a change of a table that it has already made. */
export function isAlreadyMade(error: unknown): boolean {
  return /^ER_(TABLE_EXISTS_ERROR|DUP_FIELDNAME|DUP_KEYNAME|FK_DUP_NAME|MULTIPLE_PRI_KEY|CANT_DROP_FIELD_OR_KEY)$/.test(
    codeOf(error),
  );
}

export function isDatabaseFull(error: unknown): boolean {
  return /^(SQLITE_FULL|ER_RECORD_FILE_FULL|ER_DISK_FULL)$/.test(codeOf(error));
}

export function isFileLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

const READ_ONLY_CODES = [
  'ER_OPTION_PREVENTS_STATEMENT',
  'ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION',
  'ER_READ_ONLY_MODE',
  'ER_INNODB_READ_ONLY',
  'ER_OPEN_AS_READONLY',
  'SQLITE_READONLY',
];

export function isReadOnly(error: unknown): boolean {
  return READ_ONLY_CODES.includes(codeOf(error));
}

const AWAY_CODES = [
  ...READ_ONLY_CODES,
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
  'ETIMEDOUT',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'PROTOCOL_CONNECTION_LOST',
  'ER_SERVER_SHUTDOWN',
  'ER_CON_COUNT_ERROR',
  'ER_LOCK_WAIT_TIMEOUT',
  'ER_TOO_MANY_USER_CONNECTIONS',
  'ER_USER_LIMIT_REACHED',
  'ER_SERVER_OFFLINE_MODE',
  'ER_CLIENT_INTERACTION_TIMEOUT',
  'ER_QUERY_TIMEOUT',
  'ER_QUERY_INTERRUPTED',
  'HANDSHAKE_SSL_ERROR',
];

export function isDatabaseAway(error: unknown): boolean {
  const { name, fatal, code } = Object(error);
  if (isFileLocked(error)) return true;
  // A statement on a connection that has already closed fails with no code.
  return AWAY_CODES.includes(codeOf(error)) || name === 'KnexTimeoutError' || (fatal === true && !code);
}

/** The arguments for `whereRaw` that find `text` anywhere in a column, with no character special. */
export function contains(column: string, text: string): [string, string[]] {
  return ["?? like ? escape '!'", [column, `%${text.replace(/[!%_]/g, '!$&')}%`]];
}

/** SQL for the IST day, as `YYYY-MM-DD`, of the instant in a column. */
export function dayIn(db: Knex, column: string): string {
  const seconds = `(${column} + ${-instantAt('1970-01-01')}) / 1000`;
  return isMysql(db)
    ? `cast(date('1970-01-01' + interval floor(${seconds}) second) as char) collate utf8mb4_0900_bin`
    : `date(${seconds}, 'unixepoch')`;
}

/** SQL for the latest of some days, any of which may be null. It is null when all are. */
export function latestOf(db: Knex, days: string[]): string {
  const values = days.map((day) => `coalesce(${day}, '')`).join(', ');
  return `nullif(${isMysql(db) ? 'greatest' : 'max'}(${values}), '')`;
}
