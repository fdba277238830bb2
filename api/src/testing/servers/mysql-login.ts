import { randomBytes } from 'node:crypto';
import { connect } from '../../platform/db/connect';

/** All that docs/operating/running-the-site.md tells an operator to grant. */
export const PRIVILEGES = 'SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, DROP, INDEX, REFERENCES';

/** Runs statements as the login in `serverUrl`, and gives the last one's rows. */
export async function onServer(serverUrl: string, ...statements: string[]): Promise<unknown> {
  const db = connect({ databaseUrl: serverUrl, dataDir: '' });
  try {
    let rows: unknown;
    for (const statement of statements) [rows] = await db.raw(statement);
    return rows;
  } finally {
    await db.destroy();
  }
}

export function withDatabase(serverUrl: string, name: string): string {
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}

/**
 * Makes a database if it is missing, and a new user of the same name, whose password the server has never
 * checked. Returns their `DATABASE_URL`. No character set is named, so the tables must bring their own.
 */
export async function createLogin(serverUrl: string, name: string): Promise<string> {
  const password = `${randomBytes(9).toString('hex')} Aa1@:/#%&+₹`;
  await onServer(
    serverUrl,
    `create database if not exists ${name}`,
    `drop user if exists ${name}`,
    `create user ${name} identified by '${password}'`,
    `grant ${PRIVILEGES} on ${name}.* to ${name}`,
  );
  const login = { username: name, password: encodeURIComponent(password) };
  return Object.assign(new URL(withDatabase(serverUrl, name)), login).href;
}

export async function dropLogin(serverUrl: string, name: string): Promise<void> {
  await onServer(serverUrl, `drop database if exists ${name}`, `drop user if exists ${name}`);
}
