import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../../cli/src/testing/start-site';

const SCRIPT = join(import.meta.dirname, '../dev.js');

async function startDev(args, settings) {
  const dev = spawn(process.execPath, [SCRIPT, ...args], {
    env: { PATH: process.env.PATH, PORT: '0', ...settings },
  });
  onTestFinished(async () => {
    dev.kill();
    await once(dev, 'close');
  });
  return new Promise((resolve, reject) => {
    dev.stderr.on('data', (chunk) => reject(new Error(String(chunk))));
    dev.stdout.on('data', (chunk) => String(chunk).replace(/is ready at (\S+)/, (_, at) => resolve(at)));
  });
}

test('one remote is served from its development build, beside released copies of the rest', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-dev-'));
  onTestFinished(() => rm(dataDir, { recursive: true, force: true }));
  const url = await startDev(['mfe-marketing'], { DEMO: 'false', DATA_DIR: dataDir });

  const html = await (await fetch(`${url}/how-it-works`)).text();
  const { registry } = JSON.parse(/id="page-state">(.*?)<\/script>/s.exec(html)[1]);
  const entryOf = (name) => registry.find((remote) => remote.name === name).entry;
  expect(html).toContain('<h1>Book Beauty Services in Minutes</h1>');
  expect(entryOf('mfe-owner')).toMatch(/^\/remotes\/mfe-owner\//);
  expect(await (await fetch(url + entryOf('mfe-marketing'))).text()).toContain('react-refresh');

  const events = (await fetch(`${url}/dev/events`)).body.getReader();
  const news = JSON.parse(
    Buffer.from((await events.read()).value)
      .toString()
      .replace('data: ', ''),
  );
  await events.cancel();
  expect(news).toEqual({
    hashes: { shell: expect.any(String), 'mfe-marketing': expect.any(String) },
    errors: '',
  });
}, 120_000);

test("or beside a deployed site's API and other remotes", async () => {
  const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent', PUBLIC_URL: 'https://salons.example' });
  onTestFinished(site.stop);
  const url = await startDev(['mfe-discovery', '--site', site.url]);

  const html = await (await fetch(`${url}/salon/1`)).text();
  expect(html).toContain((await (await fetch(`${site.url}/api/salons/1`)).json()).address);
  expect(html).toContain('>Privacy Policy<');
  const { registry } = JSON.parse(/id="page-state">(.*?)<\/script>/s.exec(html)[1]);
  const entryOf = (name) => registry.find((remote) => remote.name === name).entry;
  expect(entryOf('mfe-discovery')).toMatch(/^\/dev\//);
  expect((await fetch(url + entryOf('mfe-owner'))).status).toBe(200);

  const logIn = (Origin) =>
    fetch(`${url}/api/login`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Origin },
      body: JSON.stringify({ username: 'owner', password: 'nikhaar-demo' }),
    });
  expect((await logIn('https://elsewhere.example')).status).toBe(403);
  const [cookie] = (await logIn(url)).headers.getSetCookie();
  expect(cookie).not.toMatch(/secure/i);
  const dashboard = await fetch(`${url}/dashboard`, {
    headers: { Cookie: cookie.split(';')[0] },
    redirect: 'manual',
  });
  expect(dashboard.status).toBe(200);
}, 120_000);

test('an unknown remote is named, with those that exist', () => {
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, 'mfe-nothing'], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/no remote called mfe-nothing.*mfe-owner/);
});
