#!/usr/bin/env node
import { existsSync } from 'node:fs';

if (!existsSync(new URL('../dist/index.js', import.meta.url))) {
  console.error(
    'This copy of Nikhaar is not built. In a checkout run `npm run build`, or `npm run package` for a tarball. An install from git must be allowed to run scripts.',
  );
  process.exit(1);
}

const { run } = await import('../dist/index.js');
await run(process.argv.slice(2));
