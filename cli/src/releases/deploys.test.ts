import { readdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DAY_MS } from '@nikhaar/contract';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { copyOfCheckout, editFile, editManifest, marketingWith, remoteAt } from '../testing/built-remotes';
import { releasing, scratchFolder, shellServer } from '../testing/releasing';
import { startSite } from '../testing/start-site';

const scratch = await scratchFolder();
const site = await startSite({ LOG_LEVEL: 'silent' });
afterAll(() => site.stop());
const { store, page, command, release, record, catchUp } = releasing(site);

const name = 'mfe-marketing';

/** What a starting server does with the remote that came with it. */
async function deploy(folder) {
  const warnings = await shellServer.adoptBuilds(store, [folder], Date.now());
  await catchUp();
  return { warnings, heading: (await page()).heading };
}
const deployAs = async (heading) => deploy(await marketingWith(scratch, heading));

describe('a deploy', () => {
  beforeEach(async () =>
    shellServer.promote(store, { name, version: (await record(name)).bundled }, {}, Date.now()),
  );

  test('replaces what an earlier deploy brought', async () => {
    expect(await deployAs('Deployed')).toEqual({ heading: 'Deployed', warnings: [] });
    expect(await deployAs('Again')).toEqual({ heading: 'Again', warnings: [] });
  });

  test("leaves a team's release, and says how to serve its own build", async () => {
    await release(await marketingWith(scratch, 'Released'));
    const { heading, warnings } = await deployAs('Bundled');
    expect(heading).toBe('Released');

    const [, advice] = /chosen by a command, and stays.* run: nikhaar (.*)/.exec(warnings[0]);
    await command(...advice.split(' '));
    expect((await page()).heading).toBe('Bundled');
    expect((await deployAs('Next')).heading).toBe('Next');
  });

  test('leaves a rollback, a canary and a preview as they are', async () => {
    await deployAs('Base');
    const previewed = await marketingWith(scratch, 'Previewed');
    await release(previewed, { preview: true });
    expect((await deploy(previewed)).heading).toBe('Base');

    const { version } = await release(await marketingWith(scratch, 'Canary'), { percent: 10 });
    await deployAs('During');
    expect((await record(name)).canary).toEqual({ version, percent: 10 });

    await shellServer.promote(store, { name }, {}, Date.now());
    await shellServer.rollBack(store, { name }, Date.now());
    expect((await deployAs('After')).heading).toBe('Base');
  });

  test('does not bring back, in another build, a canary that was taken back', async () => {
    await deployAs('Sound');
    await release(await marketingWith(scratch, 'Faulty'), { percent: 10 });
    await shellServer.rollBack(store, { name }, Date.now());
    expect((await deployAs('Faulty Still')).heading).toBe('Sound');
  });

  test('leaves a rollback that release 0.1.0 made', async () => {
    await deployAs('Returned To');
    const registry = await shellServer.readRegistry(store);
    delete registry.shell.tokens;
    registry.remotes[name].bundled = 'f'.repeat(12);
    await store.put('remotes/registry.json', JSON.stringify(registry));
    expect((await deployAs('Newer')).heading).toBe('Returned To');
  });

  test("does not take a released remote's prefix", async () => {
    await deployAs('Before');
    await release(await remoteAt(scratch, 'mfe-offers', { prefix: '/offers' }));
    const greedy = await marketingWith(scratch, 'Greedy');
    await editManifest(greedy, ({ mounts }) => mounts.push({ prefix: '/offers' }));
    expect(await deploy(greedy)).toEqual({
      heading: 'Before',
      warnings: [expect.stringContaining('belongs to mfe-offers')],
    });
    await deployAs('Modest');
  });

  test('replaces a release that its shell cannot run, until a shell starts that can', async () => {
    const { version } = await release(await marketingWith(scratch, 'Ahead'));
    const key = `remotes/${name}/${version}/manifest.json`;
    const manifest = String(await store.get(key));
    // As an older server would find it.
    await store.put(key, manifest.replace('"^19.', '"^99.'));
    expect(await deployAs('Fits')).toEqual({
      heading: 'Fits',
      warnings: [expect.stringContaining('was taken out of service. It needs react ^99.')],
    });
    await store.put(key, manifest);
    expect((await deployAs('Fits Too')).heading).toBe('Ahead');
  });
});

test("a tab from before a deploy gets its own shell's scripts, until they are pruned", async () => {
  const earlier = join(await copyOfCheckout(scratch), 'shell/dist');
  const current = (await readdir(join(earlier, 'browser'))).find((file) => /^auth\.\w+\.js$/.test(file));
  const script = `auth.${'0'.repeat(16)}.js`;
  await rm(join(earlier, 'browser', current));
  await writeFile(join(earlier, 'browser', script), '// The earlier sign-in page');
  await editFile(join(earlier, 'manifest.json'), (text) => text.replace(current, script));
  await createRequire(import.meta.url)(join(earlier, 'server/index.cjs')).adoptBuilds(store, [], Date.now());
  await shellServer.adoptBuilds(store, [], Date.now());

  const answer = await fetch(`${site.url}/assets/${script}`);
  expect([await answer.text(), answer.headers.get('Content-Type')]).toEqual([
    '// The earlier sign-in page',
    expect.stringContaining('javascript'),
  ]);

  const pruneIn = (days) => shellServer.prune(store, { rollbacks: 3, days: 7 }, Date.now() + days * DAY_MS);
  expect(await pruneIn(6)).toEqual([]);
  expect(await pruneIn(8)).toContainEqual({ name: 'shell', version: expect.any(String) });
  expect(await store.list('remotes/shell/browser/auth.')).toEqual(
    ['', '.br', '.gz'].map((suffix) => `remotes/shell/browser/${current}${suffix}`),
  );
});

test('no source map is served, though each is stored', async () => {
  const { html, remote } = await page();
  const [shellScript] = /\/assets\/shell\.\w+\.js/.exec(html);
  const maps = [
    ...(await store.list(`remotes/${name}/${remote.version}/maps/`)),
    ...(await store.list('remotes/shell/maps/')),
  ];
  expect(maps.filter((key) => /\/(shell|mfe_marketing)\.\w+\.js\.map$/.test(key))).toHaveLength(2);
  for (const path of [`${remote.entry}.map`, `${shellScript}.map`, `/${maps[0]}`, `/${maps.at(-1)}`])
    expect((await fetch(site.url + path)).status, path).toBe(404);
  expect(await (await fetch(site.url + remote.entry)).text()).not.toContain('sourceMappingURL');
});
