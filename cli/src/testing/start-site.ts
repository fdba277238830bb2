import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../../bin/nikhaar.js');

/** Runs the built `nikhaar` command on a free port, with no settings but the given ones. `via` wraps it. */
export function nikhaar(args, settings, via = []) {
  const env = { PATH: process.env.PATH, TZ: 'America/Los_Angeles', PORT: '0', ...settings };
  const [program, ...rest] = [...via, process.execPath, COMMAND, ...args];
  return follow(spawn(program, rest, { env }));
}

export function follow(child) {
  const run = { child, output: '', exitCode: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.output += chunk;
    });
  }
  return run;
}

export function addressOf(run) {
  return new Promise((resolve, reject) => {
    run.child.stdout.on('data', function look() {
      const [, address] = /is ready at (\S+)\n/.exec(run.output) ?? [];
      if (!address) return;
      run.child.stdout.off('data', look);
      resolve(address);
    });
    run.exitCode.then(() => reject(new Error(`The site did not start:\n${run.output}`)));
  });
}

/** Serves the production build from a new data folder, unless the settings name one. */
export async function startSite(settings = {}, args = [], via = []) {
  const dataDir = settings.DATA_DIR ?? (await mkdtemp(join(tmpdir(), 'nikhaar-site-')));
  const run = nikhaar(['start', ...args], { ...settings, DATA_DIR: dataDir }, via);
  const url = await addressOf(run);

  async function stop() {
    run.child.kill();
    await run.exitCode;
    if (!settings.DATA_DIR) await rm(dataDir, { recursive: true, force: true });
  }
  return { url, dataDir, run, stop };
}
