import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const PROJECT = join(import.meta.dirname, '..');

/** Generated data and the servers' files, kept between runs. */
export const CACHE_DIR = process.env.BENCH_DIR ?? join(PROJECT, '.bench');

export interface Server {
  url: string;
  pid: number;
  stop: () => Promise<void>;
}

/** Runs Node with no settings but the given ones, until it prints that it "is ready at" an address. */
export async function startServer(args: string[], settings: Record<string, string>): Promise<Server> {
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    ...settings,
  };
  const nodeArgs = process.env.BENCH_NODE_ARGS?.split(' ') ?? [];
  const child = spawn(process.execPath, [...nodeArgs, ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const end = (): boolean => child.kill();
  process.once('exit', end);

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk: Buffer) => {
      const [, address] = /is ready at (\S+)\n/.exec(String(chunk)) ?? [];
      if (address) resolve(address);
      else process.stderr.write(chunk);
    });
    exited.then(() => reject(new Error('The server did not start')), reject);
  });

  async function stop(): Promise<void> {
    process.off('exit', end);
    end();
    await exited;
  }
  return { url, pid: child.pid as number, stop };
}

/** The built site. With `now`, its clock starts at that instant. */
export function startSite(
  settings: Record<string, string>,
  now?: number,
  nodeArgs: string[] = [],
): Promise<Server> {
  const shift = `const real = Date.now, shift = ${now} - real(); Date.now = () => real() + shift;`;
  const clock = now ? ['--import', `data:text/javascript,${shift}`] : [];
  return startServer([...nodeArgs, ...clock, join(PROJECT, 'cli/bin/nikhaar.js'), 'start'], {
    DATA_DIR: join(CACHE_DIR, 'site'),
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'warn',
    ...settings,
  });
}
