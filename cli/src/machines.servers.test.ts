import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createTestDatabase } from '../../api/src/testing/database';
import { startS3 } from '../../api/src/testing/servers/s3-server';
import { HEADING, marketingWith } from './testing/built-remotes';
import { scratchFolder } from './testing/releasing';
import { nikhaar, startSite } from './testing/start-site';
import { createCaller, newOwner, ok, photoForm } from './testing/visitors';

const scratch = await scratchFolder();
const [s3, database] = await Promise.all([startS3(), createTestDatabase()]);
const shared = { ...s3.env, DATABASE_URL: database.env.DATABASE_URL };
const machines = [];

beforeAll(() => Promise.all([1, 2].map(async () => machines.push(await startSite(shared)))));
afterAll(async () => {
  await Promise.all(machines.map((machine) => machine.stop()));
  await Promise.all([s3.stop(), database.drop()]);
});

async function command(args, settings = shared) {
  const run = nikhaar(args, settings);
  expect(await run.exitCode, run.output).toBe(0);
}

const bytesAt = async (address) => Buffer.from(await (await fetch(address)).arrayBuffer());
const allShow = (sites, heading) =>
  vi.waitFor(
    async () => {
      for (const { url } of sites)
        expect(await ok(createCaller(url).get('/how-it-works'))).toContain(heading);
    },
    { timeout: 30_000, interval: 300 },
  );

test('two processes that started together on an empty database are ready, with nothing to complain of', async () => {
  for (const { url, run } of machines) {
    expect((await fetch(`${url}/readyz`)).status).toBe(200);
    expect(run.output).not.toMatch(/"level":"(warn|error)"/);
  }
});

test('they share sessions, uploads and releases, keep nothing on disk, and one backup holds it all', async () => {
  const [one, two] = machines;
  const { owner, salonPath } = await newOwner(one.url);
  const ownerAtTwo = createCaller(two.url, owner.cookie);
  const { images } = await ok(ownerAtTwo.post(`${salonPath}/images`, await photoForm(200)));
  const imagePath = `/uploads/salon-images/${images[0]}`;
  const image = await bytesAt(one.url + imagePath);
  expect(image.toString('latin1', 8, 12)).toBe('WEBP');

  await command(['release', await marketingWith(scratch, 'A Shared Heading')], {
    ...shared,
    API_URL: one.url,
  });
  await allShow(machines, 'A Shared Heading');
  for (const { dataDir } of machines) expect(await readdir(dataDir)).toEqual([]);

  const file = join(scratch, 'backup.tar.gz');
  const alone = { DATA_DIR: join(scratch, 'restored') };
  await command(['backup', file]);
  await command(['restore', file], alone);
  const restored = await startSite(alone);
  onTestFinished(restored.stop);
  await allShow([restored], 'A Shared Heading');
  expect(await bytesAt(restored.url + imagePath)).toEqual(image);
  expect(await ok(createCaller(restored.url, owner.cookie).get(salonPath))).toMatchObject({ images });

  await command(['rollback', 'mfe-marketing']);
  await allShow(machines, HEADING);
  await ok(owner.delete(`${salonPath}/images/${images[0]}`));
  expect((await fetch(two.url + imagePath)).status).toBe(404);
  await ok(createCaller(two.url, owner.cookie).post('/api/logout'));
  expect((await owner.get('/api/salons/owner')).status).toBe(401);
}, 240_000);
