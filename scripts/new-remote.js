// `npm run new-remote -- <name>`: makes `mfe-<name>`, with a page, a link in the header and a test.
import './install.js';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REMOTES } from './build-package.js';
import { filesOfRemote } from './remote-template.js';
import { ROOT } from './stamp.js';

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} command */
const run = (command) =>
  spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;

const [given, ...extra] = process.argv.slice(2);
if (!given || extra.length > 0) stop('Usage: npm run new-remote -- <name>, such as gift-guide');
const name = given.toLowerCase().replace(/^(mfe-|\/)|\/$/g, '');
if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > 36)
  stop(`"${given}" cannot name a remote. Use up to 36 letters, digits and hyphens, and begin with a letter.`);

const folder = `mfe-${name}`;
if (existsSync(join(ROOT, folder))) stop(`${folder} already exists.`);
const claims = [
  ...REMOTES.map((remote) => `${remote}/rspack.config.js`),
  'shell/src/routes.tsx',
  'shell/server/own-shell.ts',
];
const claim = claims.find((file) => readFileSync(join(ROOT, file), 'utf8').includes(`'/${name}'`));
if (claim) stop(`/${name} is taken, in ${claim}. Choose another name.`);

for (const [path, content] of Object.entries(filesOfRemote(name))) {
  mkdirSync(dirname(join(ROOT, folder, path)), { recursive: true });
  writeFileSync(join(ROOT, folder, path), content);
}
// The next command of the project installs what the lock file says.
if (!run('npm install --package-lock-only --include=dev --prefer-offline')) {
  rmSync(join(ROOT, folder), { recursive: true });
  stop('npm could not add it to the lock file, so it was not made.');
}
// A long name changes where lines break.
run(`npx biome format --write ${folder}`);

console.log(`Made ${folder}, with a page at /${name}, and added it to package-lock.json.

  npm run dev -- ${folder}
  npm run check -w ${folder}
  npm run release -- ${folder}`);
