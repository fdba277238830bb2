import type { Knex } from 'knex';
import { isMysql } from './dialect';
import type { MysqlClient } from './mysql/client';

const PROBE_MS = 2000;
const READ_ONLY = 'select @@read_only or @@innodb_read_only or @@global.transaction_read_only as read_only';

export class NotReadyError extends Error {}

async function askMysql(db: Knex): Promise<void> {
  const probe = (db.client as MysqlClient).config.probe ?? db;
  const [[{ read_only }]] = await probe.raw(READ_ONLY);
  for (const { client } of [db, probe]) (client as MysqlClient).noteReadOnly(Boolean(read_only));
  if (read_only) throw new NotReadyError('The database is read-only');
}

/** Fails unless the database answers at once, and takes writes. */
export function checkReady(db: Knex): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const late = new NotReadyError(`The database gave no answer in ${PROBE_MS} ms`);
    const timer = setTimeout(() => reject(late), PROBE_MS);
    (isMysql(db) ? askMysql(db) : db.raw('select 1'))
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
