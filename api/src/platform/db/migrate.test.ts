import { once } from 'node:events';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../testing/database';
import { layOutMigrated } from '../../testing/migrated-copy';
import { definitionsOf } from '../../testing/releases/definitions';
import { FORMATS, kindOf, layOut, recordingOf } from '../../testing/releases/recordings';
import { forkScript } from '../../testing/servers/fork-script';
import { backUp } from '../backup/back-up';
import { restore } from '../backup/restore';
import { verifyBackup } from '../backup/verify';
import { readConfig } from '../config/config';
import { openStore } from '../store/open-store';
import { insertMany } from './insert-many';
import { applyMigrations, MIGRATION_NAMES, migrate, migrateTo } from './migrate';
import { appliedMigrations } from './migration-log';
import { alterTable, createTable, reference } from './migrations/columns';
import { openDatabase } from './open-database';
import { tableNames } from './tables';

const onMysql = Boolean(inject('mysqlUrl'));

async function newSite() {
  const { env, drop } = await createTestDatabase();
  const config = readConfig(env);
  const db = await openDatabase(config, { migrates: false });
  onTestFinished(() => db.destroy().then(drop));
  return { env, db, store: openStore(config) };
}

/**
 * Runs `work` until `isFatal` picks a statement, and says whether it did. From there on nothing reaches the
 * database but the rollback, which a database does by itself for a dead process.
 */
async function killedAt(db, isFatal, work) {
  let dead = false;
  function listener({ sql }) {
    if (/^(rollback|pragma foreign_keys)/i.test(sql)) return;
    dead ||= isFatal(sql);
    if (dead) throw new Error('Killed');
  }
  db.on('query', listener);
  await work().catch((error) => dead || Promise.reject(error));
  db.removeListener('query', listener);
  return dead;
}

/** Kills `work` at each write that it comes to for the first time, and starts it again, until it ends. */
async function killAtEachStep(db, work) {
  const reached = new Set();
  for (let kills = 0; ; kills++) {
    let previous = '';
    function isNew(sql) {
      if (!/^(create|alter|drop|insert|update|delete)/i.test(sql)) return false;
      // Knex gives each copy of a SQLite table a new name.
      const step = `${previous}; ${sql}`.replace(/_knex_temp_alter\d+/g, '');
      previous = sql;
      return !reached.has(step) && Boolean(reached.add(step));
    }
    if (!(await killedAt(db, isNew, work))) return kills;
  }
}

/** A rolled-back insert uses up ids in MySQL, so those are left out. */
async function stateOf(db) {
  const tables = await tableNames(db);
  const withoutId = ({ id: _id, ...row }) => row;
  return {
    applied: await appliedMigrations(db),
    definitions: (await definitionsOf(db, tables)).map((sql) => sql.replace(/ AUTO_INCREMENT=\d+/, '')),
    rows: await Promise.all(tables.map(async (table) => (await db(table)).map(withoutId))),
  };
}

test('a new database that is killed at each step ends as one that never was', async () => {
  const [killed, calm] = [await newSite(), await newSite()];
  expect(await killAtEachStep(killed.db, () => migrateTo(killed.db))).toBeGreaterThan(60);
  await migrate(calm.db);
  expect(await stateOf(killed.db)).toEqual(await stateOf(calm.db));
}, 180_000);

test.each(FORMATS)('so does an upgrade from %s', async (format) => {
  const [killed, calm] = [await newSite(), await newSite()];
  for (const { db } of [killed, calm]) await layOut(db, recordingOf(format, kindOf(db)));
  await killAtEachStep(killed.db, () => migrateTo(killed.db));
  await migrate(calm.db);
  expect(await stateOf(killed.db)).toEqual(await stateOf(calm.db));
});

test('the copy that other tests run on is what the migrations make', async () => {
  const [first, copy, migrated] = [await newSite(), await newSite(), await newSite()];
  for (const { env } of [first, copy]) await layOutMigrated(env);
  await migrate(migrated.db);
  // MySQL repeats a character set that a column's collation implies, once that collation has been spelt out.
  const textOf = async ({ db }) =>
    JSON.stringify(await stateOf(db), null, 1).replaceAll('CHARACTER SET utf8mb4 COLLATE', 'COLLATE');
  expect(await textOf(copy)).toBe(await textOf(migrated));
});

test('after a real SIGTERM in a migration, a backup can be restored', async () => {
  const { env, db, store } = await newSite();
  const { child } = forkScript('migrate-in-child.ts', {
    env: { ...process.env, DATABASE_URL: '', ...env, KILL_AT: 'create table `staff`' },
  });
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
  expect(await appliedMigrations(db)).toEqual(MIGRATION_NAMES.slice(0, 1));

  const { backup, rows } = recordingOf(FORMATS[0], 'embedded');
  await restore(db, store, backup, await verifyBackup(backup));
  expect(await appliedMigrations(db)).toEqual(MIGRATION_NAMES);
  expect(await db('sales')).toHaveLength(rows.receipts.length);
});

test('the lock that a killed earlier release left does not stop a start', async () => {
  const { db } = await newSite();
  await layOut(db, recordingOf(FORMATS[0], kindOf(db)));
  await db('knex_migrations_lock').update({ is_locked: 1 });
  await migrate(db);
  expect(await appliedMigrations(db)).toEqual(MIGRATION_NAMES);
});

test("another program's table of the same name is refused and left alone", async () => {
  const { db } = await newSite();
  await db.schema.createTable('users', (table) => table.string('nickname'));
  await expect(migrate(db)).rejects.toThrow(/table .users./);
  expect(Object.keys(await db('users').columnInfo())).toEqual(['nickname']);
});

const makeTable = ['a', { up: (db) => createTable(db, 'counts', (table) => table.increments()) }];
const countOnce = [
  'b',
  {
    async up(db, backfill) {
      await alterTable(db, 'counts', (table) => {
        table.integer('times').notNullable().defaultTo(0).index();
        reference(table, 'other_id', 'counts');
      });
      await backfill('counts', async (trx, rows) => {
        await trx('counts')
          .whereIn(
            'id',
            rows.map(({ id }) => id),
          )
          .increment('times');
      });
    },
  },
];

async function siteWithCounts() {
  const site = await newSite();
  await applyMigrations(site.db, [makeTable]);
  await insertMany(
    site.db,
    'counts',
    Array.from({ length: 1201 }, (_, index) => ({ id: index + 1 })),
  );
  await site.db('counts').where({ id: 1201 }).delete();
  return site;
}

const nth = (count, text) => (sql) => sql.startsWith(text) && --count === 0;

test('a backfill goes in batches, says how far it is, and after a kill fills each row once', async () => {
  const { db } = await siteWithCounts();
  const lines = [];
  const run = () => applyMigrations(db, [makeTable, countOnce], (line) => lines.push(line));

  // The second batch has been filled, and dies before its progress is noted.
  expect(await killedAt(db, nth(2, 'update `knex_migrations_progress`'), run)).toBe(true);
  expect(lines.splice(0)).toEqual(['Migrating the database: b', '  counts: 500 of 1200 rows']);
  await run();
  expect(lines.at(-1)).toBe(onMysql ? '  counts: 700 of 700 rows' : '  counts: 1200 of 1200 rows');
  expect(await db('counts').pluck('times')).toEqual(Array(1200).fill(1));
  expect(await db('counts').insert({ times: 0 })).toEqual([1202]);
});

test.runIf(onMysql)('a half-migrated database is not backed up', async () => {
  const { env, db, store } = await siteWithCounts();
  await killedAt(db, nth(1, 'update `counts`'), () => applyMigrations(db, [makeTable, countOnce]));
  await expect(backUp(db, store, join(env.DATA_DIR, 'half.tar.gz'))).rejects.toThrow(
    'The migration b is unfinished',
  );
});
