// `npm run bench -- pages [home|listing|salon|book|diary|today]`: Lighthouse on the demo's pages.

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE_DIR, startSite } from '../server';
import { atLeast, atMost, type Row, rounded } from '../table';
import { serveBrowserOnly } from './browser-only';
import { type Audit, audit, CATEGORIES } from './lighthouse';
import { serveSignedIn } from './proxy';

const PAGES = { home: '/', listing: '/find-salons', salon: '/salon/1' };

/** `times` is how much longer than the salon's page each may take to show its content. */
const PRIVATE_PAGES = {
  book: { path: '/book/1?service=1', username: 'customer', times: 1.5 },
  diary: { path: '/dashboard/calendar', username: 'owner', times: 2 },
  today: { path: '/dashboard', username: 'owner', times: 1.5 },
};

async function privateRows(siteUrl: string, name: keyof typeof PRIVATE_PAGES, salon?: Audit): Promise<Row[]> {
  const { path, username, times } = PRIVATE_PAGES[name];
  const site = await serveSignedIn(siteUrl, username);
  await (await fetch(site.url + path)).text();
  const page = await audit(site.url + path, name, ['performance']).finally(site.stop);
  return [
    { measure: `${name}: LCP`, figure: `${rounded(page.lcpSeconds)} s` },
    ...(salon
      ? [atMost(`${name}: LCP, against the salon's`, page.lcpSeconds / salon.lcpSeconds, times, '×')]
      : []),
    atMost(`${name}: CLS`, page.cls, 0.02, ''),
    atLeast(`${name}: performance`, page.scores.performance ?? 0, 90, ''),
  ];
}

async function rowsOf(name: string, page: Audit, browserOnly: string): Promise<Row[]> {
  const plain = await audit(browserOnly, `${name}-browser-only`, ['performance']);
  return [
    atMost(`${name}: LCP`, page.lcpSeconds, 1.5, 's'),
    atMost(
      `${name}: LCP, of the same rendered in the browser`,
      (100 * page.lcpSeconds) / plain.lcpSeconds,
      33,
      '%',
    ),
    atMost(`${name}: CLS`, page.cls, 0.02, ''),
    ...CATEGORIES.map((id) =>
      atLeast(`${name}: ${id}`, page.scores[id] ?? 0, id === 'performance' ? 90 : 100, ''),
    ),
    ...(name === 'home' ? [atMost('home: JavaScript, with headers', page.scriptKb, 200, 'kB')] : []),
  ];
}

export async function run(wanted: string[]): Promise<Row[]> {
  const dataDir = join(CACHE_DIR, 'pages');
  await rm(dataDir, { recursive: true, force: true });
  const site = await startSite({ DEMO: 'true', DATA_DIR: dataDir });
  const browserOnly = await serveBrowserOnly(site.url);
  try {
    const rows: Row[] = [];
    const isWanted = (name: string): boolean => wanted.length === 0 || wanted.includes(name);
    const audits: Record<string, Audit> = {};
    for (const [name, path] of Object.entries(PAGES)) {
      if (!isWanted(name)) continue;
      console.log(`Auditing the ${name} page…`);
      // The first request loads the remote into the server.
      await fetch(site.url + path);
      audits[name] = await audit(site.url + path, name, CATEGORIES);
      rows.push(...(await rowsOf(name, audits[name], browserOnly.url + path)));
    }
    for (const name of ['book', 'diary', 'today'] as const)
      if (isWanted(name)) rows.push(...(await privateRows(site.url, name, audits.salon)));
    return rows;
  } finally {
    browserOnly.stop();
    await site.stop();
  }
}
