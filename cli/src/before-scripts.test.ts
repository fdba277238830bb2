import { addDays, dayOf } from '@nikhaar/contract';
import { afterAll, expect } from 'vitest';
import { openBrowser, withBrowser } from './testing/browser';
import { startSite } from './testing/start-site';

const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());

/** Shows a page to one of the demo's users. Its scripts arrive when `start` is called. */
async function openUnstarted(username, address, cookies = []) {
  const context = await (await openBrowser()).newContext({ baseURL: site.url });
  await context.request.post('/api/login', { data: { username, password: 'nikhaar-demo' } });
  await context.addCookies(cookies.map((cookie) => ({ ...cookie, url: site.url })));
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });

  async function start() {
    release();
    await page.locator('html[data-started]').waitFor();
    expect(errors).toEqual([]);
  }
  return { page, start };
}

withBrowser('a time that is tapped before the scripts arrive is chosen once they have', async () => {
  const days = await (await fetch(`${site.url}/api/salons/1/availability/days?service_id=1`)).json();
  const { date } = days.find(({ date, free }) => free > 0 && date > addDays(dayOf(Date.now()), 1));
  const { page, start } = await openUnstarted('customer', `/book/1?service=1&date=${date}`);
  const time = page.getByRole('radio', { name: /^\d+:\d\d [AP]M/, disabled: false }).first();
  await time.click();
  expect(await page.getByRole('button', { name: 'Confirm Booking' }).isDisabled()).toBe(true);

  await start();
  await page.waitForURL(/time=/);
  expect(await time.isChecked()).toBe(true);
});

withBrowser(
  'an owner of two salons gets the diary of the one that they last used, before and after',
  async () => {
    const { page, start } = await openUnstarted('owner', '/dashboard/calendar', [
      { name: 'nikhaar_salon', value: '2' },
    ]);
    const picker = page.getByRole('combobox', { name: 'Salon' });
    expect(await picker.inputValue()).toBe('2');
    await start();
    expect(await picker.inputValue()).toBe('2');
  },
);
