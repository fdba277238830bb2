// `npm start`: install, build what is stale, then serve from this process.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { endWithNpm } from './end-with-npm.js';
import { ROOT } from './stamp.js';

endWithNpm();

for (const step of ['install.js', 'build.js']) {
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, step)], { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

const { run } = await import(pathToFileURL(join(ROOT, 'cli/dist/index.js')).href);
await run(['start', '--local']);
