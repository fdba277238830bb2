import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hashOf, isFresh, ROOT } from './stamp.js';

export const REMOTES = readdirSync(ROOT).filter((name) => name.startsWith('mfe-'));

const TOOLING = [
  'package-lock.json',
  'rspack.base.js',
  'scripts/rspack-plugins.js',
  'scripts/browsers',
  'scripts/manifest',
];

/**
 * @param {string} name
 * @param {string} [folder] Takes the place of the package's `dist`.
 * @returns {Promise<import('@rspack/core').Configuration[]>}
 */
export async function loadConfigs(name, folder) {
  const { default: config } = await import(pathToFileURL(join(ROOT, name, 'rspack.config.js')).href);
  const builds = [config].flat();
  if (folder) {
    for (const { output } of builds)
      output.path = join(folder, relative(join(ROOT, name, 'dist'), output.path));
  }
  return builds;
}

/**
 * Builds one package, and ends the process if that gives an error or a warning.
 * @param {string} name
 * @param {string} [folder]
 * @returns {Promise<void>}
 */
export async function buildPackage(name, folder) {
  const { rspack } = await import('@rspack/core');
  const compiler = rspack(await loadConfigs(name, folder));
  /** @type {import('@rspack/core').MultiStats | undefined} */
  const stats = await new Promise((resolve, reject) => {
    compiler.run((error, result) => compiler.close(() => (error ? reject(error) : resolve(result))));
  });
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    console.error(stats.toString('errors-warnings'));
    process.exit(1);
  }
}

/**
 * Builds each of the packages whose inputs have changed since its last build.
 * @param {string[]} names
 * @returns {Promise<void>}
 */
export async function buildStale(names = ['shell', ...REMOTES, 'cli']) {
  for (const name of names) {
    const stampFile = join(ROOT, name, 'dist/.built');
    const bundled = name === 'cli' ? ['api'] : ['shared-ui', 'api/contract'];
    const hash = hashOf([name, ...bundled, ...TOOLING]);
    if (isFresh(stampFile, hash)) continue;

    console.log(`Building ${name}…`);
    rmSync(stampFile, { force: true });
    await buildPackage(name);
    writeFileSync(stampFile, hash);
  }
}
