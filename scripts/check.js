// `npm run check -w <package>`: that package's lint, types and tests, side by side.
import './install.js';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildStale } from './build-package.js';
import { ROOT } from './stamp.js';

const folder = relative(ROOT, process.cwd()).replaceAll(sep, '/');
const sources = [`${folder}/src/`, `${folder}/server/`]
  .filter((path) => existsSync(join(ROOT, path)))
  .join(' ');

const STEPS = {
  lint: `biome check --error-on-warnings ${folder} && depcruise --output-type err-long ${sources}`,
  types: `node scripts/check-types.js ${folder}`,
  tests: `vitest run --passWithNoTests ${sources}`,
};

// The command's tests run the built site.
if (folder === 'cli') await buildStale();

await Promise.all(
  Object.entries(STEPS).map(async ([name, command]) => {
    const started = Date.now();
    const child = spawn(`(${command}) 2>&1`, {
      cwd: ROOT,
      shell: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    const seconds = Math.round((Date.now() - started) / 1000);
    console.log(`${output}${folder}: ${name} ${code === 0 ? 'passed' : 'FAILED'} in ${seconds} s\n`);
    if (code !== 0) process.exitCode = 1;
  }),
);
