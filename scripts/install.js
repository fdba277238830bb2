// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, isFresh, ROOT } from './stamp.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Nikhaar needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const stampFile = join(ROOT, 'node_modules/.nikhaar-installed');
const hash = hashOf(['package-lock.json']);

if (!isFresh(stampFile, hash)) {
  console.log('Installing dependencies…');
  const command = existsSync(join(ROOT, 'node_modules')) ? 'npm install --no-save' : 'npm ci';
  const { status } = spawnSync(`${command} --include=dev --prefer-offline`, {
    cwd: ROOT,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(1);
  writeFileSync(stampFile, hash);
}
