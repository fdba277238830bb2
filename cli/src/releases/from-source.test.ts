// Releases as a team makes them: from edited sources, with the type check and a real browser.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openBrowser, withBrowser } from '../testing/browser';
import { builtFiles, copyOfBuild, copyOfCheckout, editFile, PROJECT } from '../testing/built-remotes';
import { releasing, scratchFolder } from '../testing/releasing';
import { startSite } from '../testing/start-site';

const scratch = await scratchFolder();
const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());
const { page, script, steadily, record, asAdmin, errorsOf } = releasing(site);

const checkout = await copyOfCheckout(scratch);
const release = (args, env) => script(checkout, ['scripts/nikhaar.js', 'release', ...args], env);
const OTHERS = ['/api/site', '/how-it-works'];

/** Edits a source file until the test ends. */
async function edit(path, change) {
  const original = await readFile(join(checkout, path));
  await editFile(join(checkout, path), change);
  onTestFinished(() => writeFile(join(checkout, path), original));
}
const inComponent = (code) => (source) =>
  source.replace(/export function Component.*\n/, (line) => `${line}${code}\n`);

async function expectRefused(name, args, reason) {
  const [before, stop] = [await record(name), steadily(OTHERS)];
  expect(await release([name, ...args])).toEqual({ code: 1, output: expect.stringMatching(reason) });
  expect(await record(name)).toEqual(before);
  expect(await stop()).toEqual(OTHERS.map((path) => `${path} 200`));
}

withBrowser(
  'a remote that throws only in the browser is refused',
  async () => {
    await edit(
      'mfe-discovery/src/home/home-page.tsx',
      inComponent(`if (typeof window === 'object') throw new Error('only here');`),
    );
    await expectRefused(
      'mfe-discovery',
      [],
      /The page \/ fails in a browser, for a visitor on a phone: .*only here/,
    );
  },
  180_000,
);

const PROFILE = 'mfe-booking/src/profile/profile-page.tsx';

test('a remote with a type error is refused', async () => {
  await edit(PROFILE, inComponent('const visits: string[] = undefined;\nvisits.pop();'));
  await expectRefused('mfe-booking', ['--no-browser'], /profile-page.tsx.*error TS2322.*has type errors/s);
}, 180_000);

withBrowser(
  'a remote that throws on a private page is refused, as is one that makes up a call there',
  async () => {
    await edit(PROFILE, inComponent(`JSON.parse('null').visits.pop();`));
    await edit(
      'mfe-booking/src/visits/visit-page.tsx',
      inComponent(`fetch(['', 'api', 'offers'].join('/'));`),
    );
    await expectRefused(
      'mfe-booking',
      [],
      /\/profile fails in a browser, for the role customer on a desktop: TypeError.*\/profile\/appointments\/\d+ fails.*no call GET \/api\/offers/s,
    );
  },
  180_000,
);

test('a remote that needs a call which the live API lacks is refused', async () => {
  await edit(PROFILE, inComponent(`if (location.hash) fetch('/api/loyalty/points');`));
  await expectRefused(
    'mfe-booking',
    ['--no-browser'],
    /It calls \/api\/loyalty\/points, which the live API does not have/,
  );
}, 180_000);

test('a release says plainly when it finds no browser, or one that does not start', async () => {
  const folder = await copyOfBuild(scratch, 'mfe-admin');
  const missing = await release([folder], { CHROME_PATH: join(scratch, 'no-browser') });
  expect(missing).toEqual({ code: 1, output: expect.stringContaining('no-browser does not start') });
  const unasked = await release([folder, '--no-browser']);
  expect(unasked).toEqual({ code: 0, output: expect.stringContaining('NOT opened in a browser') });
}, 180_000);

test.each([
  ['Gift Guide', 'cannot name a remote'],
  ['owner', 'mfe-owner already exists'],
  ['contact', '/contact is taken'],
  ['auth', '/auth is taken'],
])('new-remote refuses the name %s', async (name, reason) => {
  expect(await script(checkout, ['scripts/new-remote.js', name])).toEqual({
    code: 1,
    output: expect.stringContaining(reason),
  });
});

withBrowser(
  "a new remote goes live with its links and a count, and the shell's files stay as they were",
  async () => {
    const shellBefore = await builtFiles(PROJECT, /^shell$/);
    expect((await script(checkout, ['scripts/new-remote.js', 'gift-guide'])).code).toBe(0);
    const lock = JSON.parse(await readFile(join(checkout, 'package-lock.json'), 'utf8'));
    expect(lock.packages['node_modules/@nikhaar/mfe-gift-guide']).toEqual({
      resolved: 'mfe-gift-guide',
      link: true,
    });

    await edit('mfe-gift-guide/package.json', (text) =>
      text.replace(/"react": "[^"]+"/, '"react": ">=19.0.0"'),
    );
    await edit(
      'mfe-gift-guide/src/navigation.ts',
      (text) => `
    import { countOwnerVisits } from '@nikhaar/contract';
    import { countOf } from '@nikhaar/shared-ui/data';
    import { Gift } from 'lucide-react';
    ${text}
    navigation.push({
      place: 'sidebar', order: 15, label: 'Ideas', to: '/gift-guide', icon: Gift,
      roles: ['salon_owner'], count: countOf(countOwnerVisits, 'all'),
    });`,
    );
    await edit(
      'mfe-gift-guide/src/gift-guide/gift-guide-page.tsx',
      inComponent(`if (globalThis.location?.hash) throw new Error('by the hash');`),
    );
    const git = (...args) =>
      String(
        execFileSync('git', ['-c', 'user.name=Test Author', '-c', 'user.email=test@example.com', ...args], {
          cwd: checkout,
        }),
      ).trim();
    await editFile(join(checkout, '.gitignore'), (text) => `${text}node_modules\n`);
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Add a gift guide'],
    ])
      git(...args);

    expect(await release(['mfe-gift-guide'])).toMatchObject({
      code: 0,
      output: expect.stringContaining('is live'),
    });
    expect((await page('/gift-guide')).heading).toBe('Gift Guide');
    const { versions } = (await asAdmin('/api/admin/releases')).find(({ name }) => name === 'mfe-gift-guide');
    const [{ version, origin }] = versions;
    expect(origin).toMatchObject({
      commit: git('rev-parse', 'HEAD'),
      author: 'Test Author',
      has_changes: false,
    });
    const manifest = JSON.parse(
      await readFile(join(site.dataDir, 'remotes/mfe-gift-guide', version, 'manifest.json'), 'utf8'),
    );
    expect(manifest.needs.react.range).toBe('>=19.0.0');

    const tab = await (await openBrowser()).newPage({ baseURL: site.url });
    const fetched = [];
    tab.on('request', (request) => fetched.push(request.url()));
    await tab.request.post('/api/login', { data: { username: 'owner', password: 'nikhaar-demo' } });
    const { all } = await (await tab.request.get('/api/appointments/salon-owner/counts')).json();
    await tab.goto('/dashboard/settings');
    const link = tab.getByRole('link', { name: `Ideas ${all} pending` });
    await link.waitFor();
    expect(fetched.filter((address) => address.includes('mfe-gift-guide'))).toEqual([]);
    await link.click();
    await tab.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Gift Guide' }).waitFor();
    await tab.getByRole('heading', { name: 'Gift Guide' }).waitFor();
    expect(await builtFiles(PROJECT, /^shell$/)).toEqual(shellBefore);

    await tab.goto('/terms');
    await tab.goto('/gift-guide#break');
    const source = await readFile(
      join(checkout, 'mfe-gift-guide/src/gift-guide/gift-guide-page.tsx'),
      'utf8',
    );
    const line = source.split('\n').findIndex((text) => text.includes('by the hash')) + 1;
    await expect
      .poll(
        async () => (await errorsOf({ name: 'mfe-gift-guide', version })).map(({ stack }) => stack).join(),
        { timeout: 20_000 },
      )
      .toContain(`(mfe-gift-guide/src/gift-guide/gift-guide-page.tsx:${line}:`);
  },
  180_000,
);
