import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Runs a TypeScript file of this folder in a process of its own. */
export function forkScript(file, options = {}) {
  const child = fork(new URL(file, import.meta.url), { execArgv: ['--import', 'tsx'], ...options });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }
  return { child, stop };
}
