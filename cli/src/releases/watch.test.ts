import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { openBrowser, withBrowser } from '../testing/browser';
import { copyOfBuild, editFile, HEADING, remoteAt } from '../testing/built-remotes';
import { releasing, scratchFolder, shellServer } from '../testing/releasing';
import { nikhaar, startSite } from '../testing/start-site';

const scratch = await scratchFolder();
const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent', TRUSTED_PROXIES: 'loopback' });
afterAll(() => site.stop());
const { store, page, command, release, record, asAdmin, catchUp } = releasing(site);

const name = 'mfe-offers';
let builds = 0;
const offers = (loader = '() => null') =>
  remoteAt(scratch, name, { prefix: '/offers' }, `${loader} /* ${builds++} */`);
const FAILS_FOR_SOME = `({ request }) => { if (request.url.includes('some')) throw new Error('broken'); return null; }`;
const QUICK = ['--steps', '50,80', '--step-seconds', '1'];

let live = '';
const sound = await offers();
beforeEach(async () => {
  live = (await release(sound)).version;
});

/** Only ever written in a header. */
const from = (number) => ({ 'X-Forwarded-For': `198.51.100.${number % 250}` });

/** A new visitor opens the page. Their group is fixed by their number, so that no run is luckier than another. */
async function visit(number, path = '/offers', address = from(number)) {
  const { state } = await page(path, `nikhaar_group=${(number * 37) % 100}`, address);
  return state.registry.find((remote) => remote.name === name);
}

function sayFailed({ version, ticket = '' }, address) {
  const query = new URLSearchParams({ name, version, ticket, failed: '/offers' });
  return fetch(`${site.url}/remotes/seen?${query}`, { method: 'POST', headers: address });
}

/** Sends visitors, one after another, from when a watch begins until `work` ends. */
async function withVisitors(work, each = visit) {
  let isOver = false;
  const visitors = (async () => {
    while (!isOver && !String(await store.get('remotes/registry.json')).includes('"watch"'))
      await setTimeout(200);
    for (let number = 0; !isOver; number++) await each(number);
  })();
  return work.finally(() => {
    isOver = true;
    return visitors;
  });
}

test('a canary that throws on the server for some visitors rolls itself back, and says why', async () => {
  const watched = command('release', await offers(FAILS_FOR_SOME), '--watch');
  const { code, output } = await withVisitors(watched, (number) =>
    visit(number, number % 3 ? '/offers' : '/offers?some'),
  );
  expect(code).toBe(1);
  expect(output).toMatch(
    /was rolled back. \d+ of its \d+ visitors met an error \(on the server at \/offers\), against 0 of \d+ on the live/,
  );
  expect(await record(name)).toMatchObject({ live });
  expect((await record(name)).canary).toBeUndefined();
  const { versions } = (await asAdmin('/api/admin/releases')).find((remote) => remote.name === name);
  expect(versions[0].note).toMatch(/^It was rolled back by a watch/);
});

withBrowser(
  'so does one that throws only in browsers, on a page that they reach by a link',
  async () => {
    const folder = await copyOfBuild(scratch, 'mfe-marketing');
    const script = (await readdir(join(folder, 'browser'))).find((file) => file.startsWith('how-it-works'));
    await editFile(join(folder, 'browser', script), (code) =>
      code.replace(`"${HEADING}"`, () => '{ get $$typeof() { throw new Error("broken") } }'),
    );
    const browser = await openBrowser();

    const { output } = await withVisitors(
      command('release', folder, '--watch', '--step-seconds', '600'),
      async (number) => {
        const group = String((number * 37) % 100);
        const { remote } = await page('/terms', `nikhaar_group=${group}`, from(number));
        if (remote.version !== (await record('mfe-marketing')).canary?.version) return;
        const tab = await browser.newPage({ baseURL: site.url, extraHTTPHeaders: from(number) });
        await tab.context().addCookies([{ name: 'nikhaar_group', value: group, url: site.url }]);
        await tab.goto('/auth');
        await tab.locator('html[data-started]').waitFor();
        const sighting = tab.waitForResponse(/remotes\/seen.*failed/, { timeout: 5000 });
        // The canary may have ended meanwhile.
        await Promise.allSettled([sighting, tab.getByRole('contentinfo').getByText('How It Works').click()]);
        await tab.close();
      },
    );
    expect(output).toMatch(/was rolled back.*in the browser at \/how-it-works/);
  },
  180_000,
);

test('a flood of forged reports rolls nothing back', async () => {
  let first = null;
  async function visitAndForge(number) {
    const canary = (await record(name)).canary?.version;
    const honest = await visit(number);
    const own = await visit(number, '/offers', { 'X-Forwarded-For': '203.0.113.9' });
    if (!canary) return;
    const report = {
      remote: name,
      version: canary,
      side: 'server',
      page: '/offers',
      message: 'Forged',
      stack: '',
    };
    if (own.version === canary) first ??= own;
    await Promise.all([
      // With no ticket, a made-up one, another version's, one again and again, and fresh ones from one address.
      sayFailed({ version: canary }, from(number)),
      sayFailed(
        { version: canary, ticket: `${String(number).padStart(16, '0')}.${'0'.repeat(32)}` },
        from(number),
      ),
      honest.version === live && sayFailed({ ...honest, version: canary }, from(number)),
      first && sayFailed(first, from(number)),
      own.version === canary && sayFailed(own, { 'X-Forwarded-For': '203.0.113.9' }),
      fetch(`${site.url}/api/page-errors`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...from(number) },
        body: JSON.stringify(report),
      }),
    ]);
  }
  const { code, output } = await withVisitors(command('release', await offers(), ...QUICK), visitAndForge);
  expect(output).toMatch(
    new RegExp(`to 50%.*to 80%.*\\n[12] of its \\d+ visitors.*is live, in place of ${live}`, 's'),
  );
  expect(code).toBe(0);
});

test('a canary that fails as often as the live version is promoted', async () => {
  await release(await offers(FAILS_FOR_SOME));
  const watched = command('release', await offers(FAILS_FOR_SOME), ...QUICK);
  const { output } = await withVisitors(watched, async (number) => {
    for (const path of ['/offers', '/offers?some']) await visit(number, path);
  });
  expect(output).toContain('is live, in place of');
});

test("when all visitors share one address, their browsers' errors hold a canary where it is", async () => {
  const { code, output } = await withVisitors(
    command('release', await offers(), ...QUICK),
    async (number) => {
      const remote = await visit(number, '/offers', {});
      if (remote.version !== live) await sayFailed(remote, {});
    },
  );
  expect([code, output]).toEqual([1, expect.stringMatching(/was held.*stays at 50%.*TRUSTED_PROXIES/)]);
  expect(await record(name)).toMatchObject({ live, canary: { percent: 50 } });
});

test('a canary that nobody visits is not promoted', async () => {
  const canary = await release(await offers(), { percent: 10 });
  const plan = { steps: [10], stepMs: 0, stepVisitors: 1, patienceMs: 0, say: () => {} };
  expect(await shellServer.watchCanary(store, canary, plan)).toEqual({
    outcome: 'rolled back',
    reason: expect.stringContaining('Too few visitors'),
  });
  expect((await record(name)).live).toBe(live);
});

async function startWatch() {
  const run = nikhaar(['release', await offers(), '--watch', '--no-browser'], {
    DATA_DIR: site.dataDir,
    API_URL: site.url,
  });
  onTestFinished(() => run.child.kill());
  await expect.poll(() => run.output, { timeout: 30_000 }).toContain('goes to 10%');
  return run;
}

test('an interrupted watch takes its canary back, and visitors then get no cookie', async () => {
  const run = await startWatch();
  await catchUp();
  expect((await page('/offers')).cookie).toContain('nikhaar_visitor=');
  run.child.kill('SIGINT');
  expect([await run.exitCode, run.output]).toEqual([
    1,
    expect.stringContaining('was rolled back. The watch was interrupted'),
  ]);
  await catchUp();
  expect((await page('/offers')).cookie).toBeUndefined();
});

test('a watch leaves alone what another command has decided', async () => {
  const run = await startWatch();
  const { version } = await shellServer.promote(store, { name }, {}, Date.now());
  expect([await run.exitCode, run.output]).toEqual([
    1,
    expect.stringContaining('Another command has changed'),
  ]);
  expect((await record(name)).live).toBe(version);
});
