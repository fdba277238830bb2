import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection, RowDataPacket } from 'mysql2/promise';
import { totalSalon } from '../../api/src/features/sales/totals/daily-totals';
import { connect } from '../../api/src/platform/db/connect';
import { migrate } from '../../api/src/platform/db/migrate';
import { readAddress } from '../../api/src/platform/db/mysql/address';
import { openSession } from '../../api/src/platform/db/mysql/session';
import { createLogin, withDatabase } from '../../api/src/testing/servers/mysql-login';
import { generate } from './generate';
import { BIG_SALON, type Size } from './plan';

const SOURCES = [import.meta.dirname, join(import.meta.dirname, '../../api/src/platform/db/migrations')];
const MARK = 'bench_data';

/** Changes with the generator or the schema. */
export function fingerprint(): string {
  const hash = createHash('sha256');
  for (const folder of SOURCES) {
    for (const file of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex');
}

async function isCurrent(connection: Connection, name: string): Promise<boolean> {
  const [marks] = await connection
    .query<RowDataPacket[]>('select value from ??.settings where name = ?', [name, MARK])
    .catch((): [RowDataPacket[]] => [[]]);
  return marks[0]?.value === fingerprint();
}

async function rebuild(connection: Connection, name: string, databaseUrl: string, size: Size): Promise<void> {
  await connection.query('drop database if exists ??', [name]);
  await connection.query('create database ??', [name]);
  const db = connect({ databaseUrl, dataDir: '' });
  await migrate(db).finally(() => db.destroy());

  await connection.query('use ??', [name]);
  await connection.query('set foreign_key_checks = 0, unique_checks = 0');
  // This only saves time, and needs a privilege that the login may lack.
  await connection.query('set sql_log_bin = 0').catch(() => undefined);
  await generate(connection, size);
  const filled = connect({ databaseUrl, dataDir: '' });
  await totalSalon(filled, BIG_SALON.id).finally(() => filled.destroy());
  const [tables] = await connection.query<RowDataPacket[]>('show tables');
  await connection.query('analyze table ??', [tables.flatMap(Object.values)]);
  await connection.query('insert into settings (name, value) values (?, ?)', [MARK, fingerprint()]);
}

/** The address of a database of its own on that server, generated unless it is there and current. */
export async function openData(serverUrl: string, size: Size): Promise<string> {
  const name = `nikhaar_bench_${size.name}`;
  const databaseUrl = await createLogin(serverUrl, name);
  const connection = (await openSession(readAddress(withDatabase(serverUrl, '')))).promise();
  try {
    if (!(await isCurrent(connection, name))) {
      console.error(`Generating ${size.salons} salons with ${size.visits} visits…`);
      await rebuild(connection, name, databaseUrl, size);
    }
    return databaseUrl;
  } finally {
    await connection.end();
  }
}
