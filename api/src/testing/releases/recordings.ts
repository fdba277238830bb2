import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { isMysql } from '../../platform/db/dialect';
import { insertMany } from '../../platform/db/insert-many';
import { withoutForeignKeys } from '../../platform/db/tables';

export const FORMATS = readdirSync(import.meta.dirname).filter((name) => /^format-\d+$/.test(name));

/** What a release stored on one kind of database, `embedded` or `mysql`, and what it answered. */
export function recordingOf(format, kind) {
  const name = `${import.meta.dirname}/${format}/${kind}`;
  return { ...JSON.parse(gunzipSync(readFileSync(`${name}.json.gz`))), backup: `${name}-backup.tar.gz` };
}

/** Makes an empty database what the release left, with none of today's migrations. */
export function layOut(db, { definitions, rows }) {
  return withoutForeignKeys(db, async (trx) => {
    for (const sql of definitions) await trx.raw(sql);
    for (const [table, held] of Object.entries(rows)) await insertMany(trx, table, held);
  });
}

export const kindOf = (db) => (isMysql(db) ? 'mysql' : 'embedded');
