import { addDays, dayOf } from '@nikhaar/contract';
import { afterAll, expect } from 'vitest';
import { openBrowser, withBrowser } from './testing/browser';
import { startSite } from './testing/start-site';
import { logIn, ok } from './testing/visitors';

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

withBrowser('the pages that a message leads to can be read before their scripts arrive', async () => {
  const [{ id, salon }] = await ok((await logIn(site.url, 'customer')).get('/api/appointments/customer'));
  for (const [username, address, words] of [
    ['customer', '/profile', 'Upcoming'],
    ['customer', `/profile/appointments/${id}`, salon.name],
    ['customer', '/profile/waitlist', 'Waitlist'],
    ['owner', '/dashboard/appointments/1', 'Appointment #1 at'],
    ['stylist', '/my-day', /Working|Not a working day|You are on leave/],
  ]) {
    const { page, start } = await openUnstarted(username, address);
    await page.getByRole('main').getByText(words).first().waitFor();
    await start();
  }
});

withBrowser(
  'a UPI reference that is pasted before the scripts arrive is kept, and can then be sent',
  async () => {
    const [owner, customer] = [await logIn(site.url, 'owner'), await logIn(site.url, 'customer')];
    await ok(owner.put('/api/salons/1/upi', { upi_id: 'studio@examplebank' }));
    await ok(owner.put('/api/salons/1/deposit-settings', { every_visit: { amount: 40, unit: 'percent' } }));
    const days = await ok(customer.get('/api/salons/1/availability/days?service_id=1'));
    const { date } = days.findLast(({ free }) => free > 0);
    const { slots } = await ok(customer.get(`/api/salons/1/availability?service_id=1&date=${date}`));
    const booking = { salon_id: 1, service_id: 1, date: slots[0], for_name: 'Tara' };
    const { id } = await ok(customer.post('/api/appointments', booking));

    const { page, start } = await openUnstarted('customer', `/profile/appointments/${id}`);
    await page.getByLabel('UPI reference').fill('412345678901');
    await start();
    await page.getByRole('button', { name: 'I Have Paid' }).click();
    await page.getByText('The salon is checking your payment').waitFor();
  },
);
