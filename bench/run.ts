// `npm run bench` runs every part, and `npm run bench -- <part> [arguments]` one. See docs/building/performance.md.
import { hardware, type Part, type Row, tableOf } from './table';

const PARTS: Record<string, () => Promise<{ run: Part }>> = {
  api: () => import('./api/run'),
  faults: () => import('./faults'),
  pages: () => import('./pages/run'),
  taps: () => import('./pages/taps'),
  party: () => import('./party'),
  start: () => import('./start'),
  release: () => import('./release'),
};

// Exiting, unlike being killed, stops the servers that a part has started.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const [wanted, ...args] = process.argv.slice(2);
const parts = Object.entries(PARTS).filter(([name]) => !wanted || name === wanted);
if (parts.length === 0) {
  console.error(`There is no part called ${wanted}. The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const rows: Row[] = [];
for (const [, load] of parts) rows.push(...(await (await load()).run(args)));
console.log(`\n${tableOf(rows)}\n\n${hardware()}`);
