import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Inside the project, so that a bundle finds the installed libraries. */
const BUNDLES = join(import.meta.dirname, '../../../../node_modules/.cache/test-children');

/** A module that starts a thread or a process looks for its file beside its own source. */
async function withOwnAddress({ path }) {
  const address = JSON.stringify(pathToFileURL(path));
  return { loader: 'ts', contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', address) };
}

// Compiling the API file by file would cost each child some seconds.
const { outputFiles } = await build({
  entryPoints: (await readdir(import.meta.dirname)).filter((name) => name.endsWith('-in-child.ts')),
  absWorkingDir: import.meta.dirname,
  alias: { '@nikhaar/contract': '../../../contract/src' },
  packages: 'external',
  plugins: [{ name: 'own-address', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, withOwnAddress) }],
  bundle: true,
  platform: 'node',
  format: 'esm',
  outdir: BUNDLES,
  write: false,
});
const bundleOf = (file) => join(BUNDLES, basename(file).replace(/\.[jt]s$/, '.mjs'));

await mkdir(BUNDLES, { recursive: true });
for (const { path, contents } of outputFiles) {
  // Another worker's child may be reading the file.
  await writeFile(`${path}.${process.pid}`, contents);
  await rename(`${path}.${process.pid}`, bundleOf(path));
}

/** Runs one of this folder's `*-in-child.ts` files in a process of its own. */
export function forkScript(file, options = {}) {
  const child = fork(bundleOf(file), { execArgv: [], ...options });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }
  return { child, stop };
}
