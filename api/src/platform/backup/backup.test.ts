import { randomBytes } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { seedIfEmpty } from '../../demo/seed-if-empty';
import { turnOn } from '../../features/identity/second-factor/change';
import { createTestDatabase } from '../../testing/database';
import { codeAt } from '../../testing/second-factor';
import { readConfig } from '../config/config';
import { MIGRATION_NAMES, migrate, migrateTo } from '../db/migrate';
import { appliedMigrations } from '../db/migration-log';
import { openDatabase } from '../db/open-database';
import { tableNames } from '../db/tables';
import { openStore } from '../store/open-store';
import { readArchive, writeArchive } from './archive';
import { backUp } from './back-up';
import { restore } from './restore';
import { verifyBackup } from './verify';

const KINDS = inject('mysqlUrl') ? ['embedded', 'MySQL'] : ['embedded'];
const AWKWARD = `निखार 💇 'a' "b" \\ ? :name \r\n\u2028 007`;
const PHOTO = randomBytes(200_000);

async function newSite(kind = KINDS.at(-1), cleanUp = onTestFinished) {
  const { env, drop } = await createTestDatabase();
  const config = readConfig(kind === 'MySQL' ? env : { DATA_DIR: env.DATA_DIR });
  const db = await openDatabase(config, { migrates: false });
  cleanUp(() => db.destroy().then(drop));
  return { db, config, store: openStore(config), file: join(env.DATA_DIR, 'backup.tar.gz') };
}

async function smallSite(kind = 'embedded') {
  const site = await newSite(kind);
  await migrate(site.db);
  await site.db('settings').insert({ name: 'a', value: '1' });
  await site.store.put('uploads/photo', PHOTO);
  return site;
}

const restoreInto = async ({ db, store }, file) => restore(db, store, file, await verifyBackup(file));
const addUser = (db, name) =>
  db('users').insert({
    username: name,
    username_key: name,
    email: `${name}@example.com`,
    name,
    role: 'customer',
    created_at: 1,
  });

async function dataOf({ db, store }) {
  const data = {};
  for (const table of await tableNames(db))
    data[table] = (await db(table)).map((row) => JSON.stringify(Object.entries(row).sort())).sort();
  for (const key of [...(await store.list('uploads/')), ...(await store.list('remotes/'))])
    data[key] = (await store.get(key)).toString('base64');
  return data;
}

async function rewrite(file, change) {
  const entries = [];
  for await (const entry of readArchive(file)) entries.push(entry);
  await writeArchive(file, async (add) => {
    for (const { name, content } of entries) {
      const changed = change(name, content);
      if (changed) await add(name, changed);
    }
  });
}

describe.each(KINDS)('a backup of a demo on the %s database', (from) => {
  let source = null;
  let goneId = 0;

  beforeAll(async () => {
    let cleanUp = null;
    source = await newSite(from, (step) => {
      cleanUp = step;
    });
    const { db, store, file } = source;
    await migrate(db);
    await seedIfEmpty(db, Date.UTC(2030, 0, 7), () => {});
    await db('settings').insert({ name: 'awkward', value: AWKWARD });
    [goneId] = await addUser(db, 'gone');
    await db('users').where({ id: goneId }).delete();
    const { id } = await db('users').first();
    const key = 'A'.repeat(32);
    await turnOn(db, id, { key, code: codeAt(key, Date.UTC(2030, 0, 7)) }, Date.UTC(2030, 0, 7));
    await store.put('uploads/salon-images/a.webp', PHOTO);
    await store.put(`remotes/mfe-a/${'long'.repeat(30)}/empty.js`, '');
    await backUp(db, store, file);
    return cleanUp;
  });

  test.each(KINDS)('restores the same rows and files into the %s one, and reuses no id', async (to) => {
    const target = await newSite(to);
    await restoreInto(target, source.file);
    const restored = await dataOf(target);
    expect(
      Math.max(
        ...Object.values(restored)
          .filter(Array.isArray)
          .map((rows) => rows.length),
      ),
    ).toBeGreaterThan(1000);
    expect(restored.recovery_codes).toHaveLength(10);
    expect(restored).toEqual(await dataOf(source));
    expect(await addUser(target.db, 'next')).toEqual([goneId + 1]);
    await expect(target.db('sessions').insert({ sid: 'a', user_id: 999_999, expire: 1 })).rejects.toThrow(
      /foreign key/i,
    );
  });
});

test('a backup holds one instant, with its files, while another connection writes', async () => {
  const source = await smallSite(KINDS.at(-1));
  const writer = await openDatabase(source.config);
  onTestFinished(() => writer.destroy());

  // Each time that the backup looks at the store, a new file and two rows that name it replace the last.
  let step = 0;
  async function list(prefix) {
    if (prefix !== 'uploads/') return [];
    await source.store.put(`uploads/${++step}`, 'x');
    await writer('settings').update({ value: String(step) });
    await addUser(writer, `user${step}`);
    await source.store.remove(`uploads/${step - 1}`);
    return source.store.list(prefix);
  }
  await backUp(source.db, { ...source.store, list }, source.file);

  const target = await newSite('embedded');
  await restoreInto(target, source.file);
  const { value } = await target.db('settings').first();
  expect(Number(value)).toBeLessThan(step);
  expect(await target.db('users')).toHaveLength(Number(value));
  expect(await target.store.get(`uploads/${value}`)).not.toBeNull();
});

test('a backup is private, and one that fails leaves no file', async () => {
  const { db, store, file, config } = await smallSite();
  const get = () => Promise.reject(new Error('unreadable'));
  await expect(backUp(db, { ...store, get }, file)).rejects.toThrow('unreadable');
  expect((await readdir(config.dataDir)).filter((name) => name.startsWith('backup'))).toEqual([]);
  await backUp(db, store, file);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
});

test('a backup from before later migrations is migrated once restored', async () => {
  const [source, target] = [await newSite('embedded'), await newSite()];
  await migrateTo(source.db, 1);
  await addUser(source.db, 'early');
  await backUp(source.db, source.store, source.file);
  // Somebody has started the new release once, before restoring.
  await migrate(target.db);
  await restoreInto(target, source.file);
  expect(await appliedMigrations(target.db)).toEqual(MIGRATION_NAMES);
  expect(await target.db('users').pluck('username')).toEqual(['early']);
});

test('a database with rows is refused, and a restore that fails leaves none', async () => {
  const [source, target] = [await smallSite(), await newSite()];
  await addUser(source.db, 'one');
  await backUp(source.db, source.store, source.file);
  await source.store.remove('uploads/photo');
  const before = await dataOf(source);
  await expect(restoreInto(source, source.file)).rejects.toThrow('The database is not empty');
  expect(await dataOf(source)).toEqual(before);

  await rewrite(source.file, (name, content) => (name.startsWith('tables/users') ? '[{"id":1}]' : content));
  await expect(restoreInto(target, source.file)).rejects.toThrow(
    /No rows were restored.* users - .*(null|default)/i,
  );
  expect(await target.db('settings')).toEqual([]);

  // What is left is a migrated database that was never used, and that counts as empty.
  await backUp(source.db, source.store, source.file);
  await restoreInto(target, source.file);
  expect(await target.db('users')).toHaveLength(1);
});

test('a damaged, incomplete or newer file is refused', async () => {
  const { db, store, file } = await smallSite();
  await backUp(db, store, file);
  const whole = await readFile(file);
  const flipped = (at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte));

  for (const bytes of [
    '',
    'text',
    whole.subarray(0, 90_000),
    whole.subarray(0, -1),
    flipped(90_000),
    flipped(whole.length - 6),
  ]) {
    await writeFile(file, bytes);
    await expect(verifyBackup(file)).rejects.toThrow('is damaged, or is not a backup');
  }

  for (const [entry, change, reason] of [
    ['tables/settings/0.json', () => null, 'settings is incomplete'],
    ['files/uploads/photo', () => null, 'files are incomplete'],
    ['contents.json', () => null, 'end is missing'],
    ['nikhaar-backup.json', () => '{"format":2}', 'newer release'],
    ['contents.json', (text) => `${text}`.replace(/"\s*\]/, '","999-later"]'), 'newer release'],
  ]) {
    await writeFile(file, whole);
    await rewrite(file, (name, content) => (name === entry ? change(content) : content));
    await expect(verifyBackup(file)).rejects.toThrow(reason);
  }
});
