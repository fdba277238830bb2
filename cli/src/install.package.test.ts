import { execFile, spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { addressOf, follow } from './testing/start-site';
import { logIn, ok, photoForm } from './testing/visitors';

const PROJECT = join(import.meta.dirname, '../..');
// npm hands this checkout's settings and programs down, and a user's shell has neither.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_(ENV|PATH)$|DATABASE_URL$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.startsWith(PROJECT))
    .join(':'),
};
const npm = async (cwd, ...args) => (await promisify(execFile)('npm', args, { cwd, env })).stdout;

const SOURCES = {
  async 'the packed file'(folder) {
    const [{ filename }] = JSON.parse(await npm(PROJECT, 'pack', '--json', '--pack-destination', folder));
    return join(folder, filename);
  },
  'a git URL (the last commit)': () => `git+${pathToFileURL(PROJECT)}`,
};

async function installAndStart(source) {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-install-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--prefer-offline', '--no-audit', await source(folder));

  // In a group of its own, since npx does not pass a signal on.
  const options = { cwd: folder, env: { ...env, PORT: '0', DEMO: 'true' }, detached: true };
  const run = follow(spawn('npx', ['--no', 'nikhaar', 'start'], options));
  const url = await addressOf(run);
  onTestFinished(() => process.kill(-run.child.pid) && run.exitCode);
  return url;
}

test.each(Object.entries(SOURCES))(
  'installed from %s, the site serves pages and books a visit',
  async (_, source) => {
    const url = await installAndStart(source);
    const customer = await logIn(url, 'customer');
    const [salon] = await ok(customer.get('/api/salons?city=pune'));

    for (const path of [`/salon/${salon.id}`, '/business', `/book/${salon.id}`]) {
      const html = await ok(customer.get(path));
      if (!path.startsWith('/book')) expect(html).toContain('<h1');
      const files = html.match(/(?<=(src|href)=")\/(assets|remotes|fonts)\/[^"]+/g);
      expect(files.some((file) => file.startsWith('/remotes/'))).toBe(true);
      for (const file of files) await ok(customer.get(file));
    }

    const [service] = await ok(customer.get(`/api/salons/${salon.id}/services`));
    const times = `/api/salons/${salon.id}/availability`;
    const days = await ok(customer.get(`${times}/days?service_id=${service.id}`));
    const { date } = days.findLast((day) => day.free > 0);
    const { slots } = await ok(customer.get(`${times}?service_id=${service.id}&date=${date}`));
    const { id } = await ok(
      customer.post('/api/appointments', { salon_id: salon.id, service_id: service.id, date: slots[0] }),
    );
    expect(await ok(customer.get(`/api/appointments/${id}`))).toMatchObject({
      salon_id: salon.id,
      date: slots[0],
    });

    // The image library is native, and loads only on first use.
    const owner = await logIn(url, 'owner');
    const [own] = await ok(owner.get('/api/salons/owner'));
    await ok(owner.post(`/api/salons/${own.id}/images`, await photoForm(64)));

    // Imports are read by a thread, from a file of its own.
    const menu = new FormData();
    menu.set('file', new Blob(['Papaya Facial ₹650, 45 min']), 'menu.txt');
    expect(await ok(owner.post(`/api/salons/${own.id}/services/import`, menu))).toMatchObject({
      new_count: 1,
    });
  },
);
