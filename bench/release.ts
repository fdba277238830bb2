// `npm run bench -- release`: how long each remote takes to release from source, and a busy server to serve it.
import { execFile } from 'node:child_process';
import { appendFile, cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CACHE_DIR, startSite } from './server';
import { atMost, type Row } from './table';

const PROJECT = join(import.meta.dirname, '..');
const FOLDER = join(CACHE_DIR, 'release');
const SETTINGS = { DEMO: 'true', DATA_DIR: join(FOLDER, 'data') };

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

async function release(
  source: string,
  siteUrl: string,
  ...flags: string[]
): Promise<{ released: number; served: number }> {
  const home = async (): Promise<string> => (await fetch(siteUrl)).text();
  // An idle server would read the registry at its next request, and so look quicker than a busy one.
  const traffic = setInterval(home, 500);
  const began = performance.now();
  const { stdout } = await promisify(execFile)('npm', ['run', 'release', '--', source, ...flags], {
    env: { ...process.env, ...SETTINGS, DATABASE_URL: '' },
  }).finally(() => clearInterval(traffic));
  const [released, ended] = [secondsSince(began), performance.now()];

  if (flags.length === 0 && !stdout.includes('Opening its')) throw new Error(`No browser ran:\n${stdout}`);
  const version = /(\w+) (is|stays) live/.exec(stdout)?.[1];
  if (!version) throw new Error(`Nothing went live:\n${stdout}`);
  while (!(await home()).includes(version)) await setTimeout(50);
  return { released, served: secondsSince(ended) };
}

export async function run(): Promise<Row[]> {
  await rm(FOLDER, { recursive: true, force: true });
  const site = await startSite(SETTINGS);
  try {
    const rows: Row[] = [];
    const waits: number[] = [];
    for (const name of (await readdir(PROJECT)).filter((folder) => folder.startsWith('mfe-'))) {
      // A changed copy goes live first, so that the sources differ from what is live.
      const copy = join(FOLDER, name);
      await cp(join(PROJECT, name, 'dist'), copy, { recursive: true });
      await appendFile(join(copy, 'server/entry.cjs'), '\n');
      waits.push((await release(copy, site.url, '--no-browser')).served);

      const { released, served } = await release(name, site.url, '--no-browser');
      rows.push(atMost(`Release of ${name}, from source`, released, 20, 's'));
      rows.push(atMost('  with the browser', (await release(name, site.url)).released, 45, 's'));
      waits.push(served);
    }
    return [...rows, atMost('Then served by a running server, at worst', Math.max(...waits), 5, 's')];
  } finally {
    await site.stop();
  }
}
