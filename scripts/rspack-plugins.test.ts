import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { expect, onTestFinished, test } from 'vitest';
import { manifestPlugin } from './rspack-plugins.js';

test('a remote whose mounts alone change gets a new version', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-build-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await writeFile(join(folder, 'entry.js'), 'console.log(1);');

  async function versionWith(mounts) {
    await promisify(rspack)({
      context: folder,
      entry: './entry.js',
      output: { path: join(folder, 'browser') },
      plugins: [manifestPlugin({ name: 'mfe-test', mounts })],
    });
    return JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')).version;
  }

  const open = await versionWith([{ prefix: '/offers' }]);
  expect(await versionWith([{ prefix: '/offers' }])).toBe(open);
  expect(await versionWith([{ prefix: '/offers', roles: ['admin'] }])).not.toBe(open);
});
