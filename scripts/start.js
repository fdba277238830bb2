// `npm start`: install, build what is stale, then serve from this process.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './stamp.js';

// npm passes a signal only to the shell in between, and Debian's dies of it without passing it on.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

for (const step of ['install.js', 'build.js']) {
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, step)], { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

const { run } = await import(pathToFileURL(join(ROOT, 'cli/dist/index.js')).href);
await run(['start', '--local']);
