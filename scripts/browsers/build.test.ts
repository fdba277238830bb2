import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { expect, onTestFinished, test } from 'vitest';
import { remoteBuilds } from '../../rspack.base.js';

test("a remote's build fails, and writes nothing, when a library of its own is too new", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'mfe_new'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'package.json'), '{}');
  await writeFile(join(folder, 'library.js'), 'globalThis.sorted = (list) => list.toSorted();');
  await writeFile(join(folder, 'page.ts'), "import './library.js'; class A { static { console.log(A); } }");

  const [browser] = remoteBuilds(folder, []);
  const compiler = rspack({ ...browser, entry: './page.ts', plugins: browser.plugins.slice(2) });
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();

  // The compiler rewrites the page's own static block.
  expect(stats.toJson().errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('lacks: toSorted'),
  ]);
  expect(await readdir(folder)).not.toContain('dist');
});
