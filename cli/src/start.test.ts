import { mkdtemp, readdir, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase, readConfig } from '@nikhaar/api';
import { expect, onTestFinished, test } from 'vitest';
import { nikhaar, startSite } from './testing/start-site';

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-start-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function serve(settings, args) {
  const site = await startSite(settings, args);
  onTestFinished(site.stop);
  return site;
}

async function refusalOf(args, settings) {
  const run = nikhaar(args, { DATA_DIR: await newFolder(), ...settings });
  expect(await run.exitCode).toBe(1);
  expect(run.output.trim().split('\n')).toHaveLength(1);
  return run.output;
}

const logIn = (site, username, password) =>
  fetch(`${site.url}/api/login`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ username, password }),
  });

test('a bad setting stops the start with one line that names it', async () => {
  expect(await refusalOf(['start'], { PORT: 'eighty' })).toContain('PORT must be a whole number');

  const file = join(await newFolder(), 'file');
  await writeFile(file, '');
  expect(await refusalOf(['start'], { DATA_DIR: file })).toContain('DATA_DIR');
});

test('a taken port stops the start with one line', async () => {
  const { port } = new URL((await serve()).url);
  expect(await refusalOf(['start'], { PORT: port })).toContain(`Port ${port} is already in use`);
});

test('a local start is a demo that refuses proxied requests, and its database is refused later unless asked for', async () => {
  const DATA_DIR = await newFolder();
  const site = await serve({ DATA_DIR }, ['--local']);
  expect((await logIn(site, 'owner', 'nikhaar-demo')).status).toBe(200);
  expect(site.run.output).toContain('customer, owner, admin, stylist (password nikhaar-demo)');
  expect((await fetch(site.url, { headers: { 'X-Forwarded-For': '203.0.113.9' } })).status).toBe(403);
  await site.stop();
  expect(await site.run.exitCode).toBe(0);

  expect(await refusalOf(['start'], { DATA_DIR })).toContain('This database holds a demo');

  const published = await serve({ DATA_DIR, DEMO: 'true' });
  expect((await fetch(published.url, { headers: { 'X-Forwarded-For': '203.0.113.9' } })).status).toBe(200);
});

test('a real site starts empty, and an admin made by the command can log in to it', async () => {
  const site = await serve();
  expect(await (await fetch(`${site.url}/api/salons`)).json()).toEqual([]);
  expect((await logIn(site, 'admin', 'nikhaar-demo')).status).toBe(401);

  const args = ['create-admin', '--username', 'keeper', '--email', 'Keeper@Example.com'];
  const run = nikhaar(args, { DATA_DIR: site.dataDir });
  expect(await run.exitCode).toBe(0);
  const [, password] = /password (\S+)/.exec(run.output);
  expect(await (await logIn(site, 'keeper', password)).json()).toMatchObject({
    role: 'admin',
    email: 'keeper@example.com',
  });

  expect(await refusalOf(args, { DATA_DIR: site.dataDir })).toContain('Username already exists');
  expect(await refusalOf(['reset-second-factor', 'keeper'], { DATA_DIR: site.dataDir })).toContain(
    'keeper has no second factor',
  );

  expect(site.run.output).toMatch(/no admin yet.*\n.*SMTP_URL/);
  const { run: later } = await serve({ DATA_DIR: site.dataDir });
  expect(later.output).not.toMatch(/no admin yet/);
});

test("check-books passes the demo's books, names a figure that has gone wrong, and mends it", async () => {
  const { dataDir } = await serve({ DEMO: 'true' });
  async function check(...flags) {
    const run = nikhaar(['check-books', ...flags], { DATA_DIR: dataDir });
    return [await run.exitCode, run.output];
  }
  expect(await check()).toEqual([0, expect.stringContaining('The books agree with their ledgers')]);

  const db = await openDatabase(readConfig({ DATA_DIR: dataDir }));
  onTestFinished(() => db.destroy());
  const stockOf = async () => (await db('products').where('id', 1).first()).stock;
  const stock = await stockOf();
  await db('products').where('id', 1).increment('stock', 3);
  const fault = `the stock of product 1 is ${stock + 3}, and should be ${stock}`;
  expect(await check()).toEqual([1, expect.stringContaining(fault)]);
  expect(await check('--mend')).toEqual([0, expect.stringContaining('written again from their ledgers: 1')]);
  expect(await stockOf()).toBe(stock);
});

test('migrate, backup and restore say what they did, and refuse in one line with nothing changed', async () => {
  const [from, to] = [{ DATA_DIR: await newFolder() }, { DATA_DIR: await newFolder() }];
  const file = join(await newFolder(), 'backup.tar.gz');
  async function outputOf(args, settings) {
    const run = nikhaar(args, settings);
    expect(await run.exitCode, run.output).toBe(0);
    return run.output;
  }

  expect(await refusalOf(['backup', file], from)).toContain('holds no database');
  expect(await outputOf(['migrate'], from)).toContain('up to date');
  expect(await outputOf(['backup', file], from)).toMatch(/^Saved \d+ rows of \d+ tables/);
  expect(await refusalOf(['backup', file], from)).toContain('already exists');
  expect(await outputOf(['restore', '--check', file], to)).toContain('The backup is whole');
  await truncate(file, 200);
  expect(await refusalOf(['restore', file], to)).toContain('is damaged');
  expect(await readdir(to.DATA_DIR)).toEqual([]);
});
