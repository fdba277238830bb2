// `npm run bench -- pages [home|listing|salon]`: Lighthouse on the demo's public pages.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE_DIR, startSite } from '../server';
import { atLeast, atMost, type Row } from '../table';
import { serveBrowserOnly } from './browser-only';
import { audit, CATEGORIES } from './lighthouse';

const PAGES = { home: '/', listing: '/find-salons', salon: '/salon/1' };

async function rowsOf(name: string, served: string, browserOnly: string): Promise<Row[]> {
  console.log(`Auditing the ${name} page…`);
  const page = await audit(served, name, CATEGORIES);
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
    for (const [name, path] of Object.entries(PAGES)) {
      if (wanted.length > 0 && !wanted.includes(name)) continue;
      // The first request loads the remote into the server.
      await fetch(site.url + path);
      rows.push(...(await rowsOf(name, site.url + path, browserOnly.url + path)));
    }
    return rows;
  } finally {
    browserOnly.stop();
    await site.stop();
  }
}
