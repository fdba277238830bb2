// Builds each package whose inputs have changed since its last build.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from './build-package.js';
import { hashOf, isFresh, ROOT } from './stamp.js';

const TOOLING = ['package-lock.json', 'rspack.base.js', 'scripts/rspack-plugins.js'];
const frontEnds = ['shell', ...readdirSync(ROOT).filter((name) => name.startsWith('mfe-'))];

/** Each package, with the packages that are bundled into it. */
const PACKAGES = [
  ...frontEnds.map((name) => ({ name, bundles: ['shared-ui', 'api/contract'] })),
  { name: 'cli', bundles: ['api'] },
];

for (const { name, bundles } of PACKAGES) {
  const stampFile = join(ROOT, name, 'dist/.built');
  const hash = hashOf([name, ...bundles, ...TOOLING]);
  if (isFresh(stampFile, hash)) continue;

  console.log(`Building ${name}…`);
  rmSync(stampFile, { force: true });
  await buildPackage(name);
  writeFileSync(stampFile, hash);
}
