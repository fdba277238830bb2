// Runs the `nikhaar` command for `npm run release` and its kin. It rebuilds nothing, since a server may be
// serving this checkout's built files, and builds only when the command is not there at all.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './stamp.js';

const COMMAND = join(ROOT, 'cli/dist/index.js');

if (!existsSync(COMMAND) || !existsSync(join(ROOT, 'shell/dist/manifest.json'))) await import('./build.js');

const { run } = await import(pathToFileURL(COMMAND).href);
await run(process.argv.slice(2));
