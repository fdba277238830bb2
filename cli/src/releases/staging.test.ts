import { DAY_MS } from '@nikhaar/contract';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { HEADING, marketingWith } from '../testing/built-remotes';
import { releasing, scratchFolder, shellServer } from '../testing/releasing';
import { startSite } from '../testing/start-site';

// Only ever named in pages and headers: nothing here fetches from it.
const CDN = 'https://cdn.example/site';
const scratch = await scratchFolder();
const site = await startSite({ CDN_URL: `${CDN}/`, LOG_LEVEL: 'silent' });
afterAll(() => site.stop());
const { store, page, command, release, catchUp } = releasing(site);

const name = 'mfe-marketing';
const first = (await page()).remote;
const record = async () => (await shellServer.readRegistry(store)).remotes[name];
const entryOf = ({ entry }, cookie = '') =>
  fetch(site.url + entry.replace(CDN, ''), { headers: { Cookie: cookie } });
const releaseAs = async (heading, ...rest) => release(await marketingWith(scratch, heading), ...rest);

beforeEach(async () => {
  await shellServer.promote(store, { name, version: first.version }, {}, Date.now());
  await catchUp();
});

test("with a CDN, pages name it, the policy allows it, and the files allow the site's pages", async () => {
  const { response, html, remote } = await page();
  expect(remote.entry.startsWith(`${CDN}/remotes/${name}/${remote.version}/`)).toBe(true);
  expect(html).toContain(`href="${remote.entry}" crossorigin>`);
  expect(response.headers.get('Content-Security-Policy')).toContain(`script-src 'self' ${CDN}/remotes/;`);
  expect(Object.fromEntries((await entryOf(remote)).headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test('a preview is for the holder of its link alone, and for no shared cache, until it is withdrawn', async () => {
  const { output } = await command('release', await marketingWith(scratch, 'Secret Heading'), '--preview');
  const link = output.trim().split('\n').at(-1).replace(site.url, '');
  expect(link).toMatch(/^\/_preview\?token=[\w-]{32}$/);
  expect(String(await store.get('remotes/registry.json'))).not.toContain(link.split('=')[1]);

  const { response, cookie } = await page(link);
  expect([response.headers.get('Location'), response.headers.get('Cache-Control')]).toEqual([
    '/how-it-works',
    'no-store',
  ]);
  const held = await page(undefined, cookie);
  expect(held.heading).toBe('Secret Heading');
  expect(held.html).toContain('Leave the preview');
  expect(held.response.headers.get('Cache-Control')).toBe('no-store');
  expect(held.remote.entry).toMatch(/^\/remotes\//);
  const script = await entryOf(held.remote, cookie);
  expect([script.status, script.headers.get('Cache-Control')]).toEqual([200, 'private, no-store']);

  for (const other of ['', 'nikhaar_preview=guess']) {
    expect((await page(undefined, other)).html).not.toContain(held.remote.version);
    const refusal = await entryOf(held.remote, other);
    expect([refusal.status, refusal.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  }
  expect((await page('/_preview?token=guess')).response.status).toBe(404);
  expect((await page('/_preview', cookie)).cookie).toBe('nikhaar_preview=');

  expect((await command('withdraw', name)).output).toContain(`${held.remote.version} is withdrawn`);
  expect((await page(undefined, cookie)).heading).toBe(HEADING);
  expect((await entryOf(held.remote, cookie)).status).toBe(404);
  expect((await page(link)).response.status).toBe(404);
});

test('a preview link runs out after seven days', async () => {
  const { previewLink } = await releaseAs('Stale', { preview: true }, Date.now() - 7 * DAY_MS);
  expect((await page(previewLink)).response.status).toBe(404);
});

test('a canary goes to its share of visitors, who stay on it as it widens, until it is promoted', async () => {
  async function groupsOn(version) {
    const groups = [];
    for (let group = 0; group < 100; group++) {
      const { remote, cookie } = await page('/nowhere', `nikhaar_group=${group}`);
      expect(cookie).toBeUndefined();
      if (remote.version === version) groups.push(group);
    }
    return groups;
  }
  expect((await page()).cookie).toBeUndefined();

  const { version } = await releaseAs('Canary', { percent: 10 });
  const early = await groupsOn(version);
  expect(early).toHaveLength(10);
  expect((await page(undefined, `nikhaar_group=${early[0]}`)).heading).toBe('Canary');
  const newcomer = await page(undefined, 'nikhaar_group=odd');
  expect(newcomer.heading).toBe(early.includes(Number(newcomer.cookie.split('=')[1])) ? 'Canary' : HEADING);

  expect((await command('promote', name, '--percent', '60%')).output).toContain('goes to 60% of visitors');
  const later = await groupsOn(version);
  expect(later).toHaveLength(60);
  expect(later).toEqual(expect.arrayContaining(early));

  await shellServer.promote(store, { name }, {}, Date.now());
  await catchUp();
  expect(await page()).toMatchObject({ heading: 'Canary', cookie: undefined });
});

test('rollbacks end a canary first, and then walk back without returning to what they undid', async () => {
  const [second, third] = [await releaseAs('Second'), await releaseAs('Third')];
  await releaseAs('Fourth', { percent: 50 });

  for (const { version } of [third, second, first]) {
    await shellServer.rollBack(store, { name }, Date.now());
    const { live, canary } = await record();
    expect([live, canary]).toEqual([version, undefined]);
  }
  await expect(shellServer.rollBack(store, { name: 'mfe-booking' }, Date.now())).rejects.toThrow(
    'no earlier version',
  );
});

test('pruning spares what is live, staged, recently replaced or a rollback away, and removes the rest', async () => {
  const inDays = (days) => Date.now() + days * DAY_MS;
  const old = await releaseAs('Old');
  const oldEntry = (await page()).remote;
  const [previous, live] = [await releaseAs('Previous'), await releaseAs('Live')];
  const recent = await releaseAs('Recent', { percent: 5 });
  const canary = await releaseAs('Newest', { percent: 5 }, inDays(24));
  const preview = await releaseAs('Staged', { preview: true }, inDays(24));
  await store.put(`remotes/${name}/interrupted/browser/left.js`, '');

  const { output } = await command('prune', '--dry-run');
  expect(output).toContain(`Would remove ${name} interrupted\n`);
  expect(output).not.toContain(old.version);
  expect(await store.list(`remotes/${name}/interrupted/`)).toHaveLength(1);
  expect((await entryOf(oldEntry)).status).toBe(200);
  const removed = await shellServer.prune(store, { rollbacks: 1, days: 7 }, inDays(30));
  expect(removed).toContainEqual({ name, version: old.version });

  const kept = [previous, live, recent, canary, preview].map(({ version }) => version).sort();
  const folders = (await store.list(`remotes/${name}/`)).map((key) => key.split('/')[2]);
  expect([...new Set(folders)]).toEqual(kept);
  expect((await record()).versions.map(({ version }) => version).sort()).toEqual(kept);
  expect((await record()).earlier).toEqual([previous.version]);
  await catchUp();
  expect((await entryOf(oldEntry)).status).toBe(404);
  expect((await page('/')).state.loaderData).not.toBeNull();
});
