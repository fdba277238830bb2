import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = join(import.meta.dirname, '../dev.js');

test('one remote is served from its development build, beside released copies of the rest', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-dev-'));
  const env = { PATH: process.env.PATH, PORT: '0', DEMO: 'false', DATA_DIR: dataDir };
  const dev = spawn(process.execPath, [SCRIPT, 'mfe-marketing'], { env });
  onTestFinished(async () => {
    dev.kill();
    await once(dev, 'close');
    await rm(dataDir, { recursive: true, force: true });
  });
  const url = await new Promise((resolve, reject) => {
    dev.stderr.on('data', (chunk) => reject(new Error(String(chunk))));
    dev.stdout.on('data', (chunk) => String(chunk).replace(/is ready at (\S+)/, (_, at) => resolve(at)));
  });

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

test('an unknown remote is named, with those that exist', () => {
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, 'mfe-nothing'], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/no remote called mfe-nothing.*mfe-owner/);
});
