import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './stamp.js';

/**
 * Builds one package, and ends the process if that gives an error or a warning.
 * @param {string} name
 * @param {string} [folder] Takes the place of the package's `dist`.
 * @returns {Promise<void>}
 */
export async function buildPackage(name, folder) {
  const { rspack } = await import('@rspack/core');
  const { default: config } = await import(pathToFileURL(join(ROOT, name, 'rspack.config.js')).href);
  const builds = [config].flat();
  if (folder) {
    for (const { output } of builds)
      output.path = join(folder, relative(join(ROOT, name, 'dist'), output.path));
  }
  const compiler = rspack(builds);
  /** @type {import('@rspack/core').MultiStats | undefined} */
  const stats = await new Promise((resolve, reject) => {
    compiler.run((error, result) => compiler.close(() => (error ? reject(error) : resolve(result))));
  });
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    console.error(stats.toString('errors-warnings'));
    process.exit(1);
  }
}
