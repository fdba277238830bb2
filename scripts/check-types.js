// `node scripts/check-types.js [<folder>...]`: checks each file with its own package's tsconfig.json.
// It runs TypeScript 7, which is five times as quick. The import rules' linter still needs the API of version 5.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REMOTES } from './build-package.js';
import { ROOT } from './stamp.js';

const COMPILER = join(ROOT, 'node_modules/typescript-native/bin/tsc');

/** @type {string[]} */
const workspaces = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).workspaces;
// The service worker has other globals than a page, and so its own tsconfig.json.
const packages = [
  ...workspaces.flatMap((pattern) => (pattern === 'mfe-*' ? REMOTES : pattern)),
  'shell/worker',
];

/**
 * The innermost package that holds a file, or else the root.
 * @param {string} file
 */
const packageOf = (file) => packages.findLast((folder) => file.startsWith(`${folder}/`)) ?? '.';

const named = process.argv.slice(2);
for (const folder of named.length > 0 ? named : [...packages, '.']) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [COMPILER, '-p', folder, '--pretty', 'false'],
    {
      cwd: ROOT,
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  // The compiler also reports on the packages that this one imports, under options that are not theirs.
  const problems = stdout.split(/^(?=\S)/m).filter((problem) => {
    const [, file] = /^(.+?\.[cm]?[jt]sx?)\(\d+,\d+\)/.exec(problem) ?? [];
    return problem && (!file || packageOf(file) === folder);
  });
  process.stdout.write(problems.join('') + stderr);
  if (problems.length > 0 || (status !== 0 && !stdout)) process.exitCode = 1;
}
