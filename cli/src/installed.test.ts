import { dayOf, instantAt, isoOf } from '@nikhaar/contract';
import { expect, onTestFinished } from 'vitest';
import { openBrowser, withBrowser } from './testing/browser';
import { startSite } from './testing/start-site';
import { newOwner, ok } from './testing/visitors';

const CLIENT = 'Tara <b>Shah</b>';
const KEPT =
  'caches.keys().then((names) => Promise.all(names.map((name) => caches.open(name).then((cache) => cache.keys()))))';

/** An owner's browser that has shown today's diary, on a site that can be stopped and started at its address. */
async function openDashboard() {
  const first = await startSite({ LOG_LEVEL: 'silent' });
  const running = [first];
  onTestFinished(() => Promise.all(running.map((site) => site.stop())));
  const { owner, salonPath } = await newOwner(first.url);
  const menu = { salon_id: Number(salonPath.split('/').at(-1)), name: 'Haircut', category: 'Haircut' };
  const service = await ok(owner.post('/api/services', { ...menu, price: 500, duration: 60 }));
  const noon = instantAt(dayOf(Date.now()), 12 * 60);
  const visit = {
    name: CLIENT,
    phone: '9876501234',
    service_ids: [service.id],
    date: isoOf(noon),
    override: true,
  };
  await ok(owner.post(`${salonPath}/appointments`, visit));

  const context = await (await openBrowser()).newContext({ baseURL: first.url });
  const page = await context.newPage();
  // The page's day stays the visit's, should the test run over midnight.
  await page.clock.setFixedTime(noon);
  await page.request.post('/api/login', { data: { username: 'meher', password: 'a long plain phrase' } });
  await page.goto('/dashboard');
  const workerState = 'navigator.serviceWorker.getRegistration().then((found) => found?.active?.state)';
  await expect.poll(() => page.evaluate(workerState), { timeout: 20_000 }).toBe('activated');
  const kept = () => page.evaluate(`${KEPT}.then((all) => all.flat().map(({ url }) => url))`);
  await expect.poll(kept, { timeout: 20_000 }).toEqual([`${first.url}/dashboard?salon=${menu.salon_id}`]);
  // The diary that came with the page has the server's time, and the next one the page's.
  const seenAt = `caches.match('/dashboard?salon=${menu.salon_id}').then((day) => day.json()).then((day) => day.seenAt)`;
  await expect.poll(() => page.evaluate(seenAt), { timeout: 20_000 }).toBe(noon);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(`Date.now = () => ${noon + 7 * 60_000}`);

  async function cutOff() {
    first.run.child.kill();
    await first.run.exitCode;
  }
  async function reconnect() {
    running.unshift(
      await startSite({ DATA_DIR: first.dataDir, PORT: new URL(first.url).port, LOG_LEVEL: 'silent' }),
    );
  }
  return { context, page, worker, noon, kept, cutOff, reconnect };
}

withBrowser(
  "with no connection the dashboard shows today's diary and its age, until its user logs out",
  async () => {
    const { page, worker, noon, kept, cutOff, reconnect } = await openDashboard();
    const manifest = await page.request.get(await page.locator('link[rel=manifest]').getAttribute('href'));
    expect(await manifest.json()).toMatchObject({ start_url: '/dashboard', display: 'standalone' });

    await cutOff();
    await page.goto('/dashboard/calendar');
    const shown = await page.locator('body').innerText();
    for (const words of ['Test Salon', CLIENT, 'Haircut', '98765 01234', '7 minutes ago'])
      expect(shown).toContain(words);
    expect(await page.locator('button, input, script').count()).toBe(0);

    await worker.evaluate(`Date.now = () => ${noon + 24 * 3_600_000}`);
    await page.reload();
    expect(await page.locator('body').innerText()).not.toContain('Tara');

    await reconnect();
    await page.getByRole('link', { name: 'Try Again' }).click();
    await page.locator('html[data-started]').waitFor();
    await page.getByRole('button', { name: 'Logout' }).click();
    await expect.poll(kept, { timeout: 20_000 }).toEqual([]);
  },
  120_000,
);

withBrowser(
  'a push shows as a notification, and a session that was ended elsewhere leaves nothing behind',
  async () => {
    const { context, page, worker, kept } = await openDashboard();
    await context.grantPermissions(['notifications']);
    const news = {
      title: 'New request: Tara',
      body: 'Haircut',
      path: '/dashboard/appointments/1',
      tag: 'visit-1',
    };
    // Headless browsers have nowhere to show one.
    const shown = await worker.evaluate(`new Promise((resolve) => {
    registration.showNotification = async (title, options) => resolve({ title, ...options });
    dispatchEvent(new PushEvent('push', { data: ${JSON.stringify(JSON.stringify(news))} }));
  })`);
    expect(shown).toMatchObject({ title: news.title, body: news.body, tag: news.tag, data: news.path });

    await context.clearCookies();
    await page.goto('/dashboard');
    await expect.poll(kept, { timeout: 20_000 }).toEqual([]);
  },
  120_000,
);
