import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FEATURES = 'api/src/features';
/** A file, what it imports a type from, and the rule that this breaks. */
const IMPORTS = [
  [`${FEATURES}/sales/down`, `${FEATURES}/visits/index`, undefined],
  [`${FEATURES}/visits/up`, `${FEATURES}/sales/index`, 'only-lower-features'],
  [`${FEATURES}/visits/sideways`, `${FEATURES}/prepaid/index`, 'only-lower-features'],
  [`${FEATURES}/sales/deep`, `${FEATURES}/visits/load`, 'enter-through-index'],
  [`${FEATURES}/sales/wired`, 'api/src/reactions', 'wiring-is-on-top'],
  [`${FEATURES}/unlisted/routes`, `${FEATURES}/visits/index`, 'feature-has-a-row'],
  ['api/src/platform/up', `${FEATURES}/identity/index`, 'foundations-stand-alone'],
  ['mfe-owner/src/kit/up', 'mfe-owner/src/diary/page', 'only-lower-folders'],
  ['shared-ui/src/forms/up', 'shared-ui/src/salon/card', 'design-system-stands-alone'],
];

test('lint refuses each import that breaks the layers, and no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'nikhaar-layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(file, text) {
    mkdirSync(join(root, dirname(file)), { recursive: true });
    writeFileSync(join(root, `${file}.ts`), text);
  }
  for (const [from, to] of IMPORTS) {
    write(from, `import type { Thing } from './${relative(dirname(from), to)}';\nexport type Own = Thing;`);
    write(to, 'export type Thing = 1;');
  }

  const options = ['--config', resolve('.dependency-cruiser.js'), '--output-type', 'json', '.'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), options, { cwd: root });

  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name}`);
  const broken = IMPORTS.filter(([, , rule]) => rule).map(([from, , rule]) => `${from}.ts ${rule}`);
  expect(found.sort()).toEqual(broken.sort());
});
