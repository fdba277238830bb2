// `npm run bench -- start`: from typing `npm start`, with nothing to install, build or seed, to "is ready".
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CACHE_DIR } from './server';
import { atMost, type Row } from './table';

const RUNS = 5;

async function secondsToReady(): Promise<number> {
  const env = { ...process.env, DATABASE_URL: '', PORT: '0', DATA_DIR: join(CACHE_DIR, 'start') };
  const began = performance.now();
  const npm = spawn('npm', ['start'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(npm, 'close');
  const seconds = await new Promise<number>((resolve, reject) => {
    npm.stdout.on('data', (chunk: Buffer) => {
      if (chunk.includes('is ready at')) resolve((performance.now() - began) / 1000);
    });
    closed.then(() => reject(new Error('The site did not start')), reject);
  });
  npm.kill();
  await closed;
  return seconds;
}

export async function run(): Promise<Row[]> {
  await secondsToReady();
  const times: number[] = [];
  while (times.length < RUNS) times.push(await secondsToReady());
  const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.NaN;
  return [atMost('Warm `npm start` to ready, median of 5', median, 3, 's')];
}
