// Builds each package whose inputs have changed since its last build.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hashOf, isFresh, ROOT } from './stamp.js';

const TOOLING = ['package-lock.json', 'rspack.base.js', 'scripts/rspack-plugins.js'];
const frontEnds = ['shell', ...readdirSync(ROOT).filter((name) => name.startsWith('mfe-'))];

/** Each package, with the packages that are bundled into it. */
const PACKAGES = [
  ...frontEnds.map((name) => ({ name, bundles: ['shared-ui', 'api/contract'] })),
  { name: 'cli', bundles: ['api'] },
];

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function build(name) {
  const { rspack } = await import('@rspack/core');
  const { default: config } = await import(pathToFileURL(join(ROOT, name, 'rspack.config.js')).href);
  const compiler = rspack([config].flat());
  /** @type {import('@rspack/core').MultiStats | undefined} */
  const stats = await new Promise((resolve, reject) => {
    compiler.run((error, result) => compiler.close(() => (error ? reject(error) : resolve(result))));
  });
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    console.error(stats.toString('errors-warnings'));
    process.exit(1);
  }
}

for (const { name, bundles } of PACKAGES) {
  const stampFile = join(ROOT, name, 'dist/.built');
  const hash = hashOf([name, ...bundles, ...TOOLING]);
  if (isFresh(stampFile, hash)) continue;

  console.log(`Building ${name}…`);
  rmSync(stampFile, { force: true });
  await build(name);
  writeFileSync(stampFile, hash);
}
