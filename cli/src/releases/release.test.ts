import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { builtFiles, copyOfCheckout, editFile, HEADING, marketingWith } from '../testing/built-remotes';
import { releasing, scratchFolder, shellServer } from '../testing/releasing';
import { nikhaar, startSite } from '../testing/start-site';

const scratch = await scratchFolder();
const site = await startSite({ DATA_DIR: join(scratch, 'data'), LOG_LEVEL: 'error' });
afterAll(() => site.stop());
const { store, page, served, command, release } = releasing(site);

/** Loads the page and its scripts as a browser would, again and again, and notes what each load was made of. */
function steadyRequests() {
  const loads = new Set();
  let isOver = false;
  async function visitor() {
    while (!isOver) {
      const { response, html, heading, remote } = await page();
      const addresses = html.match(/(?<=href=")\/remotes\/[^"]+/g) ?? [];
      const scripts = await Promise.all(addresses.map((address) => fetch(site.url + address)));
      const code = (await Promise.all(scripts.map((script) => script.text()))).join();
      const statuses = new Set([response, ...scripts].map(({ status }) => status));
      const versions = new Set([remote?.version, ...addresses.map((address) => address.split('/')[3])]);
      loads.add(
        [...statuses, ...versions, heading, code.includes(heading) ? 'as in its script' : 'mixed'].join(
          ' | ',
        ),
      );
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
  const visitors = Promise.all([visitor(), visitor()]);
  return async () => {
    isOver = true;
    await visitors;
    return [...loads];
  };
}

test('a changed remote is built, released and rolled back under steady requests, and nothing else is touched', async () => {
  const checkout = await copyOfCheckout(scratch);
  const source = join(checkout, 'mfe-marketing/src/customers/how-it-works-page.tsx');
  await editFile(source, (code) => code.replace(HEADING, 'A Changed Heading'));
  const [filesBefore, before] = [await builtFiles(checkout), await page()];
  const env = { PATH: process.env.PATH, DATA_DIR: site.dataDir };
  const run = (...args) =>
    promisify(execFile)(process.execPath, ['scripts/nikhaar.js', ...args], { cwd: checkout, env });

  const stop = steadyRequests();
  onTestFinished(stop);
  const { stdout } = await run('release', 'mfe-marketing/', '--no-browser');
  await served('A Changed Heading');
  const after = await page();
  expect(stdout).toContain('against demo data');
  expect(stdout).toContain(
    `mfe-marketing ${after.remote.version} is live, in place of ${before.remote.version}.`,
  );
  const others = ({ state }) => state.registry.filter(({ name }) => name !== 'mfe-marketing');
  expect(others(after)).toEqual(others(before));

  await run('rollback', 'mfe-marketing');
  await served(HEADING);
  expect(await stop()).toEqual([
    `200 | ${before.remote.version} | ${HEADING} | as in its script`,
    `200 | ${after.remote.version} | A Changed Heading | as in its script`,
  ]);
  expect((await fetch(site.url + after.remote.entry)).status).toBe(200);
  const filesAfter = await builtFiles(checkout);
  expect(Object.keys(filesAfter)).toEqual(Object.keys(filesBefore));
  expect(Object.keys(filesAfter).filter((path) => filesAfter[path] !== filesBefore[path])).toEqual([]);
}, 180_000);

test("a replaced version's process ends", async () => {
  const processes = () =>
    String(spawnSync('pgrep', ['-P', String(site.run.child.pid)]).stdout).match(/\d+/g) ?? [];
  const ids = new Set();
  for (const heading of ['Swap 1', 'Swap 2', 'Swap 3']) {
    await release(await marketingWith(scratch, heading));
    expect((await page()).heading).toBe(heading);
    await expect.poll(processes, { timeout: 20_000 }).toHaveLength(1);
    ids.add(processes()[0]);
  }
  expect(ids.size).toBe(3);
});

test('two commands at once lose neither release', async () => {
  const folders = [await marketingWith(scratch, 'First'), await marketingWith(scratch, 'Second')];
  const runs = await Promise.all(folders.map((folder) => command('release', folder)));
  const versions = runs.map(({ output }) => /(\w{12}) is live/.exec(output)?.[1]);

  const { live, earlier } = (await shellServer.readRegistry(store)).remotes['mfe-marketing'];
  expect([live, earlier[0]].sort()).toEqual(versions.sort());
  const { output } = await command('versions', 'mfe-marketing');
  expect(output).toMatch(
    new RegExp(`${live} .* IST  live\n(    .*\n)*  ${earlier[0]} .* a rollback returns here\n`),
  );
});

test('a release needs no server, and restarts keep both it and a rollback', async () => {
  const DATA_DIR = join(scratch, 'restarted');
  async function headingAfterRestart() {
    const restarted = await startSite({ DATA_DIR });
    return releasing(restarted)
      .page()
      .then(({ heading }) => heading)
      .finally(restarted.stop);
  }
  const run = async (...args) =>
    expect(await nikhaar(args, { DATA_DIR, API_URL: site.url }).exitCode).toBe(0);

  expect(await headingAfterRestart()).toBe(HEADING);
  await run('release', await marketingWith(scratch, 'Released While Stopped'), '--no-browser');
  expect(await headingAfterRestart()).toBe('Released While Stopped');
  await run('rollback', 'mfe-marketing');
  expect(await headingAfterRestart()).toBe(HEADING);
});

test('a change to the server half alone is a new version', async () => {
  const folder = await marketingWith(scratch, 'Both Halves');
  const first = await release(folder);
  await editFile(join(folder, 'server/how-it-works.cjs'), (code) =>
    code.replace('Both Halves', 'Server Half'),
  );
  expect((await release(folder)).version).not.toBe(first.version);
  expect((await page()).heading).toBe('Server Half');
});

test.each([
  [['release', 'mfe-nothing'], 'neither a remote whose source is here'],
  [['release', 'mfe-booking', '--percent', '0'], 'from 1 to 100'],
  [['rollback', 'mfe-boking'], 'No remote is named mfe-boking. The registry has: mfe-admin, mfe-booking'],
  [['release', 'mfe-booking', '--watch', '--preview'], 'cannot be used with'],
  [['release', 'mfe-booking', '--steps', '100'], 'needs a step below 100%'],
])('nikhaar %j says what is wrong', async (args, reason) => {
  expect(await command(...args)).toEqual({ code: 1, output: expect.stringContaining(reason) });
});
