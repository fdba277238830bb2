// `npm run bench -- taps`: from a tap to the next paint, on a phone with a quarter of the CPU.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { findBrowser, ONLY_LOOPBACK } from '../../cli/src/releases/find-browser';
import { CACHE_DIR, startSite } from '../server';
import { atMost, type Part, type Row } from '../table';

const ROUNDS = 3;
const LIMIT_MS = 200;
const SETTLE_MS = 700;

/** Event Timing, which INP is made from. It reports nothing under 16 ms. */
const WATCH_TAPS = `
  window.slowestTap = 16;
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId) window.slowestTap = Math.max(window.slowestTap, duration);
  }).observe({ type: 'event', durationThreshold: 16 });`;

interface Journey {
  name: string;
  username: string;
  path: string;
  /** Each finds what to tap, after doing whatever must come first. */
  taps: Record<string, (page: Page) => Locator | Promise<Locator>>;
}

const choice = (page: Page, name: RegExp): Locator => page.getByRole('radio', { name, disabled: false });

const JOURNEYS: Journey[] = [
  {
    name: 'booking',
    username: 'customer',
    path: '/book/1',
    taps: {
      'a service': (page) => page.getByRole('checkbox').first(),
      'a day': (page) => choice(page, /\d+ [A-Z][a-z]{2}/).nth(3),
      'a time': (page) => choice(page, /^\d+:\d\d [AP]M/).first(),
    },
  },
  {
    name: 'till',
    username: 'owner',
    path: '/dashboard/sale',
    taps: {
      'a service': (page) => page.getByRole('button', { name: /^Add [^,]+, ₹/ }).first(),
      'its member': async (page) => {
        await page.getByLabel('Done by').selectOption({ index: 1 });
        return page.getByRole('button', { name: 'Done', exact: true });
      },
      'the products': (page) => page.getByRole('tab', { name: 'Products' }),
      'a product': (page) => page.getByRole('button', { name: /^Add [^,]+, ₹/ }).first(),
      UPI: (page) => page.getByRole('button', { name: 'UPI', exact: true }),
      received: (page) => page.getByRole('button', { name: /Received$/ }),
    },
  },
];

/** Each tap's time, in a browser that has not seen the page before. */
async function walk(browser: Browser, baseURL: string, { username, path, taps }: Journey): Promise<number[]> {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...phone, baseURL });
  await context.request.post('/api/login', { data: { username, password: 'nikhaar-demo' } });
  const page = await context.newPage();
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.evaluate(WATCH_TAPS);
  const session = await context.newCDPSession(page);

  const times: number[] = [];
  for (const find of Object.values(taps)) {
    // Finding by role is slow, and is done at full speed so that it does not hold the tap up.
    const target = await find(page);
    await target.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
    await page.waitForTimeout(SETTLE_MS);
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    await page.evaluate('slowestTap = 16');
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(SETTLE_MS);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    times.push(await page.evaluate<number>('slowestTap'));
  }
  await context.close();
  return times;
}

export const run: Part = async () => {
  const dataDir = join(CACHE_DIR, 'pages');
  await rm(dataDir, { recursive: true, force: true });
  const site = await startSite({ DEMO: 'true', DATA_DIR: dataDir });
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: [ONLY_LOOPBACK] });
  try {
    const rows: Row[] = [];
    for (const journey of JOURNEYS) {
      const rounds: number[][] = [];
      while (rounds.length < ROUNDS) rounds.push(await walk(browser, site.url, journey));
      for (const [at, tap] of Object.keys(journey.taps).entries()) {
        const times = rounds.map((round) => round[at] as number).sort((a, b) => a - b);
        rows.push(atMost(`${journey.name}: ${tap}`, times[ROUNDS >> 1] as number, LIMIT_MS, 'ms'));
      }
    }
    return rows;
  } finally {
    await browser.close();
    await site.stop();
  }
};
