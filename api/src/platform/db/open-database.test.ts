import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { holdsDemo, seedIfEmpty } from '../../demo/seed-if-empty';
import { createCaller, ok } from '../../testing/caller';
import { createTestDatabase } from '../../testing/database';
import { startApiProcesses } from '../../testing/servers/api-process';
import { onLoopback } from '../../testing/servers/on-loopback';
import { readConfig, StartError } from '../config/config';
import { openDatabase } from './open-database';

const ACCOUNT = {
  name: 'Asha Rao',
  username: 'asha',
  email: 'asha@example.com',
  password: 'monsoon-chai-42',
};

async function newDatabase() {
  const { env, drop } = await createTestDatabase();
  onTestFinished(drop);
  return env;
}

async function open(env) {
  const db = await openDatabase(readConfig(env));
  onTestFinished(() => db.destroy());
  return db;
}

test('starting again applies no migration twice and keeps the data', async () => {
  const env = await newDatabase();
  const first = await open(env);
  await first('settings').insert({ name: 'greeting', value: 'नमस्ते 💇' });
  const applied = await first('knex_migrations');

  const second = await open(env);
  expect(await second('knex_migrations')).toEqual(applied);
  expect(await second('settings').pluck('value')).toEqual(['नमस्ते 💇']);
});

test('of several starts at once, one migrates and the others wait for it', async () => {
  const env = await newDatabase();
  const [db] = await Promise.all([open(env), open(env), open(env)]);
  expect(new Set(await db('knex_migrations').pluck('batch'))).toEqual(new Set([1]));
});

test('two processes that start together on an empty database both serve it', async () => {
  const env = await newDatabase();
  const { urls, stop } = await startApiProcesses(2, env, Date.UTC(2030));
  onTestFinished(stop);

  const visitor = createCaller(urls[0]);
  await ok(visitor.post('/api/register', ACCOUNT));
  expect(await ok(createCaller(urls[1], visitor.cookie).get('/api/user'))).toMatchObject({
    username: 'asha',
  });
});

test('a database with an account in it never gets the demo', async () => {
  const db = await open(await newDatabase());
  const { password: _password, ...account } = ACCOUNT;
  await db('users').insert({ ...account, username_key: 'asha', role: 'customer', created_at: 0 });

  await seedIfEmpty(db, Date.UTC(2030), () => {});
  expect(await db('salons')).toEqual([]);
  expect(await holdsDemo(db)).toBe(false);
});

test('a database that does not answer stops the start with one line, and no password', async () => {
  const server = createServer((socket) => socket.end());
  onTestFinished(() => server.close());
  const host = await onLoopback(server);

  const DATABASE_URL = `mysql://salon:s3cret@${host}/nikhaar`;
  const error = await openDatabase(readConfig({ DATABASE_URL })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartError);
  expect(error.message).toMatch(/^Cannot open the database at DATABASE_URL: .+$/);
  expect(error.message).not.toContain('s3cret');
});

test('a data folder that cannot be made stops the start with one line', async () => {
  const DATA_DIR = join((await newDatabase()).DATA_DIR, 'a-file');
  await writeFile(DATA_DIR, '');
  await expect(openDatabase(readConfig({ DATA_DIR }))).rejects.toThrow(
    /^Cannot open the database in DATA_DIR .+$/,
  );
});

test('a damaged database file stops the start with one line', async () => {
  const { DATA_DIR } = await newDatabase();
  await writeFile(join(DATA_DIR, 'nikhaar.sqlite'), 'not a database'.repeat(100));
  await expect(openDatabase(readConfig({ DATA_DIR }))).rejects.toThrow(
    /^Cannot open the database in DATA_DIR .+$/,
  );
});
