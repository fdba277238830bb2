import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import {
  copyOfBuild,
  editFile,
  editManifest,
  HEADING,
  marketingWith,
  remoteAt,
} from '../testing/built-remotes';
import { releasing, scratchFolder, shellServer } from '../testing/releasing';
import { nikhaar, startSite } from '../testing/start-site';

const scratch = await scratchFolder();
const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());
const { store, page, command, release, catchUp, errorsOf } = releasing(site);

const stored = async () => [await store.list('remotes/'), String(await store.get('remotes/registry.json'))];
const manifest = (edit) => (folder) => editManifest(folder, edit);
const mount = (prefix) => manifest(({ mounts }) => mounts.push({ prefix }));
const file = (path, edit) => (folder) => editFile(join(folder, path), edit);
const throwInHeading = file('server/how-it-works.cjs', (code) =>
  code.replace(`'${HEADING}'`, () => '{ get $$typeof() { throw new Error("broken on purpose") } }'),
);

// biome-ignore format: one row a line
test.each([
  ['needs a newer React', manifest(({ needs }) => Object.assign(needs.react, { range: '^99.0.0' })), /needs react \^99.0.0, and the live shell has 19\./],
  ['needs a library that is not shared', manifest(({ needs }) => Object.assign(needs, { vue: { range: '*', imports: [] } })), 'vue, which the live shell does not share'],
  ['imports what the shell lacks', manifest(({ needs }) => needs['react-router'].imports.push('useWish')), 'imports useWish from react-router'],
  ['uses a token that the shell lacks', manifest(({ uses }) => uses.tokens.push('--color-teal')), 'the token --color-teal, which the live shell does not define'],
  ["links to another remote's page", manifest(({ links }) => Object.assign(links[0], { to: '/salons' })), 'leads to /salons, where it has no page'],
  ['links to another site', manifest(({ links }) => Object.assign(links[0], { to: '//elsewhere.example' })), 'must be a path of this site'],
  ['has a sidebar link with no icon', manifest(({ links }) => Object.assign(links[0], { place: 'sidebar' })), 'needs an icon'],
  ["forgets a dashboard mount's roles", manifest(({ mounts }) => Object.assign(mounts[0], { frame: 'dashboard' })), 'anybody could open it'],
  ["takes another remote's prefix", mount('/book'), '/book belongs to mfe-booking'],
  ["hides another remote's page", mount('/dashboard/team'), 'would hide /dashboard/team of mfe-owner'],
  ["takes the shell's page", mount('/auth'), "/auth is the shell's"],
  ["takes the API's path", mount('/api/offers'), "/api/offers is the shell's"],
  ['has a prefix that could match nothing', mount('/Offers/'), 'must be a lower-case path'],
  ['has a page outside its prefixes', manifest(({ mounts }) => mounts.pop()), '/cookies is outside its prefixes'],
  ['has a damaged manifest', file('manifest.json', (text) => text.slice(0, 50)), "is not a remote's"],
  ['lacks a script', manifest(({ chunks }) => chunks.routes.push('gone.js')), 'browser/gone.js is missing'],
  ['has a script cut short', (folder) => writeFile(join(folder, 'browser/cut.js'), '(function () {'), 'browser/cut.js is not JavaScript'],
  ['has no server half', (folder) => rm(join(folder, 'server'), { recursive: true }), 'server/entry.cjs is missing'],
  ['throws as it loads', file('server/entry.cjs', () => 'throw new Error("broken on purpose")'), 'It does not load: broken on purpose'],
  ['lacks the code of a page', (folder) => rm(join(folder, 'server/terms.cjs')), 'The page /terms does not load'],
  ['throws as a page renders', throwInHeading, 'The page /how-it-works does not render: broken on purpose'],
])('a remote that %s is refused, and nothing changes', async (_, spoil, reason) => {
  const folder = await copyOfBuild(scratch, 'mfe-marketing');
  await spoil(folder);
  const before = await stored();
  await expect(release(folder)).rejects.toThrow(reason);
  expect(await stored()).toEqual(before);
});

test('the command gives the reason for a refusal, and fails', async () => {
  const folder = await copyOfBuild(scratch, 'mfe-marketing');
  await throwInHeading(folder);
  const { code, output } = await command('release', folder);
  expect(code).toBe(1);
  expect(output).toContain(`against ${site.url}`);
  expect(output).toMatch(
    /was refused, and nothing has changed:\n {2}- The page \/how-it-works does not render/,
  );
});

// biome-ignore format: one row a line
test.each([
  ['a call', ({ uses }) => Object.assign(uses.calls, { 'GET /api/offers': [] }), 'It calls GET /api/offers, which the live API does not have'],
  ['a field', ({ uses }) => uses.calls['GET /api/content'].push('answer.awards', 'answer.awards.year'), 'It uses answer.awards of GET /api/content, which'],
  ['a count', ({ links }) => Object.assign(links[0], { count: { path: '/api/site', field: 'offers', reads: [] } }), 'It uses answer.offers of GET /api/site'],
])('%s that the live API lacks is refused, whether or not that API can be asked', async (_, edit, reason) => {
  const folder = await copyOfBuild(scratch, 'mfe-marketing');
  await editManifest(folder, edit);
  const unasked = nikhaar(['release', folder], { DATA_DIR: site.dataDir });
  expect(await command('release', folder)).toEqual({ code: 1, output: expect.stringContaining(reason) });
  expect([await unasked.exitCode, unasked.output]).toEqual([1, expect.stringContaining(reason)]);
});

test('a page with parameters is rendered for a salon that exists', async () => {
  const folder = await copyOfBuild(scratch, 'mfe-discovery');
  await file('server/salon.cjs', (code) => code.replace('salon.address', 'salon.no.address'))(folder);
  await expect(release(folder)).rejects.toThrow(/The page \/salon\/\d+ does not render/);
});

test("libraries are checked against the live shell, and not the releaser's, in a rollback too", async () => {
  await release(await marketingWith(scratch, 'Newer'));
  const registry = await shellServer.readRegistry(store);
  const newer = structuredClone(registry);
  newer.shell.provides.react.version = '20.0.0';
  await store.put('remotes/registry.json', JSON.stringify(newer));

  await expect(release(await marketingWith(scratch, 'Newest'))).rejects.toThrow('the live shell has 20.0.0');
  await expect(shellServer.rollBack(store, { name: 'mfe-marketing' }, Date.now())).rejects.toThrow(
    'has 20.0.0',
  );
  await store.put('remotes/registry.json', JSON.stringify(registry));
});

test('of two new remotes that want one prefix at once, one gets it and is served with no new shell', async () => {
  const folders = [
    await remoteAt(scratch, 'mfe-one', { prefix: '/offers' }),
    await remoteAt(scratch, 'mfe-two', { prefix: '/offers' }),
  ];
  const results = await Promise.allSettled(folders.map((folder) => release(folder)));
  const [winner, ...more] = results.flatMap(({ value }) => value?.name ?? []);
  expect(more).toEqual([]);
  expect(results.find(({ reason }) => reason).reason.message).toContain(`/offers belongs to ${winner}`);
  expect((await page('/offers')).html).toContain(`Page of ${winner}`);
});

test("a prefix may lie inside another remote's, where that has no page", async () => {
  await release(await remoteAt(scratch, 'mfe-history', { prefix: '/about/history' }));
  expect((await page('/about/history')).html).toContain('Page of mfe-history');
});

test('a version that fails on the server is left to the browser, and counted for admins', async () => {
  const folder = await copyOfBuild(scratch, 'mfe-marketing');
  await throwInHeading(folder);
  const { bundled } = (await shellServer.readRegistry(store)).remotes['mfe-marketing'];
  await shellServer.promote(store, { name: 'mfe-marketing', version: bundled }, {}, Date.now());
  await shellServer.adoptBuilds(store, [folder], Date.now());
  await catchUp();

  const { response, html, state, remote } = await page('/how-it-works?secret=1');
  expect(response.status).toBe(200);
  expect(html).toMatch(/<header.*Find Salons.*<footer.*Privacy Policy/s);
  expect(state.loaderData).toBeNull();

  await expect
    .poll(() => errorsOf(remote), { timeout: 20_000 })
    .toMatchObject([
      {
        side: 'server',
        page: '/how-it-works',
        message: 'Error: broken on purpose',
        stack: expect.stringContaining('mfe-marketing/src/customers/how-it-works-page.tsx:'),
      },
    ]);
});

test('a damaged registry stops commands, while servers go on with the last good one', async () => {
  await store.put('remotes/registry.json', '{"remotes":');
  await catchUp();
  expect((await page('/')).html).toContain('Popular Services');
  await expect(release(await marketingWith(scratch, 'Never'))).rejects.toThrow('registry.json is damaged');
});
