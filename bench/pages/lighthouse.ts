import { execFile } from 'node:child_process';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CACHE_DIR } from '../server';

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;

export interface Audit {
  lcpSeconds: number;
  cls: number;
  scriptKb: number;
  scores: Record<string, number>;
}

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<'largest-contentful-paint' | 'cumulative-layout-shift', { numericValue: number }> & {
    'network-requests': { details: { items: { resourceType: string; transferSize: number }[] } };
  };
}

const CHROME_FLAGS = [
  '--headless --disable-gpu --disable-background-networking --disable-component-update --disable-sync',
  // Chromium will not start as root otherwise.
  process.getuid?.() === 0 ? '--no-sandbox' : '',
];

/**
 * Audits a page as a phone on slow 4G, with the throttling applied rather than simulated, and keeps the report.
 * Lighthouse is fetched on first use, to keep its hundred packages out of every install.
 */
export async function audit(url: string, name: string, categories: readonly string[]): Promise<Audit> {
  await mkdir(join(CACHE_DIR, 'lighthouse'), { recursive: true });
  const file = join(CACHE_DIR, 'lighthouse', `${name}.json`);
  await promisify(execFile)('npx', [
    ...['--yes', '--prefer-offline', 'lighthouse@12.2.3', url, '--quiet', '--no-enable-error-reporting'],
    '--throttling-method=devtools',
    '--disable-full-page-screenshot',
    `--only-categories=${categories}`,
    `--chrome-flags=${CHROME_FLAGS.join(' ')}`,
    '--output=json',
    `--output-path=${file}`,
  ]);

  const { audits, categories: scored }: Report = JSON.parse(await readFile(file, 'utf8'));
  const scripts = audits['network-requests'].details.items.filter((each) => each.resourceType === 'Script');
  return {
    lcpSeconds: audits['largest-contentful-paint'].numericValue / 1000,
    cls: audits['cumulative-layout-shift'].numericValue,
    scriptKb: scripts.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
    scores: Object.fromEntries(
      Object.entries(scored).map(([id, { score }]) => [id, Math.round(score * 100)]),
    ),
  };
}
