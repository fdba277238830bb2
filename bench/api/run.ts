// `npm run bench -- api [measure…] [--size small|large|huge]`
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createRandom } from '../../api/src/demo/random';
import { connect } from '../../api/src/platform/db/connect';
import { openData } from '../data/open';
import { HUGE, LARGE, NOW, type Size, SMALL } from '../data/plan';
import { openMysql } from '../mysql';
import { startServer, startSite } from '../server';
import { atMost, type Part, type Row } from '../table';
import type { Ask } from './http';
import { type Figures, measureLoad } from './load';
import { type Measure, times } from './measure';
import { OWNER } from './owner';
import { cpuRows, crowdRows, growthRows, latencyRow, summaryOf, yardstickRows } from './rows';
import { BOOKING, FREE_TIMES, removeBookings, SCHEDULING } from './scheduling';
import { SEARCH } from './search';
import { mysqlPid, peakMemoryMb } from './usage';

// Booking is last, because the messages that it queues keep the server busy afterwards.
const MEASURES = [...SCHEDULING, ...SEARCH, ...OWNER, BOOKING];

interface Results {
  figures: Map<Measure, Figures>;
  rows: Row[];
}

async function measureBareRoute(databaseUrl: string, mysqlPid: number): Promise<Figures> {
  const script = join(import.meta.dirname, 'bare-server.ts');
  const server = await startServer(['--import', 'tsx', script], { DATABASE_URL: databaseUrl });
  const asks = times(600, (index): Ask => {
    const id = 1 + index * 7;
    return { method: 'GET', path: `/?id=${id}`, isRight: (row) => (row as { id: number }).id === id };
  });
  return measureLoad({ ...server, mysqlPid }, { asks }).finally(server.stop);
}

async function measureSize(databaseUrl: string, size: Size, measures: Measure[]): Promise<Results> {
  const db = connect({ databaseUrl, dataDir: '' });
  await removeBookings(db, size);
  const startedAt = performance.now();
  const server = await startSite({ DATABASE_URL: databaseUrl }, NOW);
  console.error(`${size.name}: ready in ${Math.round(performance.now() - startedAt)} ms`);
  const target = { ...server, mysqlPid: await mysqlPid(db) };
  const results: Results = { figures: new Map(), rows: [] };
  try {
    for (const measure of measures) {
      const load = await measure.prepare({ url: server.url, db, size, random: createRandom(size.salons) });
      const figures = await measureLoad(target, load);
      console.error(
        `${size.name} ${measure.name}: ${summaryOf(figures)}, peak ${Math.round(peakMemoryMb(server.pid))} MB`,
      );
      results.figures.set(measure, figures);
      if (measure === FREE_TIMES) {
        results.rows.push(
          ...yardstickRows(measure, figures, await measureBareRoute(databaseUrl, target.mysqlPid)),
        );
      }
      results.rows.push(latencyRow(measure, figures), ...cpuRows(measure, figures));
    }
    const title = `The server's peak memory at ${size.salons.toLocaleString('en')} salons`;
    results.rows.push(atMost(title, peakMemoryMb(server.pid), size === HUGE ? 1000 : 400, 'MB'));
    return results;
  } finally {
    await server.stop();
    await db.destroy();
  }
}

function chosen<Item extends { name: string }>(all: Item[], names: string[]): Item[] {
  const known = all.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`${unknown} is not one of: ${known.join(', ')}`);
  return all.filter(({ name }) => names.length === 0 || names.includes(name));
}

export const run: Part = async (args) => {
  const options = { size: { type: 'string', multiple: true } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const measures = chosen(MEASURES, positionals);
  const sizes = chosen([SMALL, LARGE, HUGE], values.size ?? [SMALL.name, LARGE.name]);

  const mysql = await openMysql();
  try {
    const urls = new Map<Size, string>();
    for (const size of sizes) urls.set(size, await openData(mysql.url, size));
    const results = new Map<Size, Results>();
    for (const [size, url] of urls) {
      const own = measures.filter((each) => size !== HUGE || SEARCH.includes(each));
      results.set(size, await measureSize(url, size, own));
    }

    const [small, large, huge] = [SMALL, LARGE, HUGE].map((size) => results.get(size));
    const growth = measures.flatMap((each) => [
      ...growthRows(each, small?.figures.get(each), large?.figures.get(each)),
      ...crowdRows(each, large?.figures.get(each), huge?.figures.get(each)),
    ]);
    return [...((large ?? small)?.rows ?? []), ...growth, ...(huge?.rows.slice(-1) ?? [])];
  } finally {
    await mysql.stop();
  }
};
