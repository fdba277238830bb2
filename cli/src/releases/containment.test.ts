import { afterAll, expect, test } from 'vitest';
import { remoteAt } from '../testing/built-remotes';
import { releasing, scratchFolder } from '../testing/releasing';
import { startSite } from '../testing/start-site';

const scratch = await scratchFolder();
const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent', A_SECRET: 'of the server' });
afterAll(() => site.stop());
const { page, release, steadily, errorsOf } = releasing(site);

const OTHERS = ['/api/site', '/how-it-works', '/salon/1'];
const PAUSE = 'await new Promise((resolve) => setTimeout(resolve, 20))';
const CLIENT = `context.get(shared('@nikhaar/shared-ui/singleton').queryClientContext).getDefaultOptions().queries.meta.client`;
const get = (path) => `${CLIENT}({ method: 'GET', path: '${path}' })`;

/** The checks of a release do not meet this fault, as it needs `?break` in the address. */
const faulty = (code) =>
  `async ({ request, context }) => { if (request.url.includes('break')) { ${code} } return null; }`;
const badRemote = (loader) => remoteAt(scratch, 'mfe-bad', { prefix: '/bad' }, loader);
const untilWhole = (cookie) =>
  expect
    .poll(async () => (await page('/bad', cookie)).html, { timeout: 30_000, interval: 250 })
    .toContain('Page of mfe-bad');

// biome-ignore format: one row a line
test.each([
  ['forgets a rejected promise', `Promise.reject(new Error('forgotten')); ${PAUSE}`, 'Error: forgotten'],
  ['forgets a refused call', `await new Promise(() => ${get('/api/user')})`, 'ApiError'],
  ['lets a refusal through', `await ${get('/api/salons/4040')}`, 'ApiError: Salon not found'],
  ['throws in a timer', `setTimeout(() => { throw new Error('timed') }); ${PAUSE}`, 'Error: timed'],
  ['loops for ever', 'for (;;);', 'ran for 2000 ms without a pause'],
  ['loops for ever with pauses', `for (;;) ${PAUSE}`, 'gave no answer in 10000 ms'],
  ['answers with megabytes', `return 'x'.repeat(5e6)`, 'characters long'],
  ['fills the heap', `for (const all = []; ; ) { all.push(new Array(4e6).fill(0.5)); ${PAUSE} }`, 'filled its heap'],
  ['fills memory with buffers', `for (const all = []; ; ) { all.push(Buffer.alloc(3e7, 1)); ${PAUSE} }`, 'over 512 MB'],
  ['exits', 'process.exit(3)', 'ended with code 3'],
])('a remote that %s is left to the browser and counted, and nothing else fails', async (_, code, message) => {
  const stop = steadily(OTHERS);
  const released = await release(await badRemote(faulty(code)));

  const { response, html, state } = await page('/bad?break');
  expect([response.status, state.loaderData]).toEqual([200, null]);
  expect(html).toMatch(/<header.*Find Salons.*<footer/s);
  await expect
    .poll(() => errorsOf(released), { timeout: 20_000 })
    .toMatchObject([{ side: 'server', page: '/bad', message: expect.stringContaining(message) }]);
  await untilWhole();
  expect(await stop()).toEqual(OTHERS.map((path) => `${path} 200`));
});

test("a preview's error after its page was sent is counted against it, and the live version goes on", async () => {
  const live = await release(await badRemote());
  const late = faulty(`setTimeout(() => Promise.reject(new Error('late')), 500)`);
  const preview = await release(await badRemote(late), { preview: true });
  const { cookie } = await page(preview.previewLink);

  await page('/bad?break', cookie);
  await expect.poll(() => errorsOf(preview), { timeout: 20_000 }).toMatchObject([{ message: 'Error: late' }]);
  expect((await page('/bad?break')).html).toContain('Page of mfe-bad');
  expect(await errorsOf(live)).toEqual([]);
});

test('a fault that the checks do meet is refused, and does not end or freeze the command', async () => {
  await expect(release(await badRemote('() => { for (;;); }'))).rejects.toThrow(
    /\/bad does not render.*without a pause/,
  );
  const forgetful = `async () => { Promise.reject(new Error('forgotten')); ${PAUSE} }`;
  await expect(release(await badRemote(forgetful))).rejects.toThrow('/bad does not render: forgotten');
  const late = `() => void setTimeout(() => { throw new Error('late') }, 0) ?? null`;
  await expect(release(await badRemote(late))).rejects.toThrow(/\/bad.*: late/);
});

test('a call that the API does not know counts, even where the page hides its failure', async () => {
  const call = `await ${get('/api/offers')}.catch(() => {})`;
  const released = await release(await badRemote(faulty(call)));
  await page('/bad?break');
  await expect
    .poll(() => errorsOf(released), { timeout: 20_000 })
    .toMatchObject([{ message: 'Error: The API has no call GET /api/offers' }]);
});

test("a remote's code does not see the server's settings", async () => {
  await release(await badRemote('() => Object.keys(process.env)'));
  const [names] = Object.values((await page('/bad')).state.loaderData);
  expect(names).toEqual(['TZ']);
});

test('a loop that outlives its page makes no more calls', async () => {
  const loop = `globalThis.calls = 0; void (async () => { for (;;) { await ${get('/api/site')}; calls++ } })()`;
  await release(
    await badRemote(
      `({ request, context }) => { if (request.url.includes('break')) { ${loop} } return globalThis.calls ?? null }`,
    ),
  );
  const calls = async (path) => Object.values((await page(path)).state.loaderData)[0];
  await calls('/bad?break');
  await page('/salon/1');
  const settled = await calls('/bad');
  await page('/salon/1');
  expect(await calls('/bad')).toBe(settled);
});
