import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { rspack } from '@rspack/core';
import { buildStale, REMOTES } from '../build-package.js';
import { endWithNpm } from '../end-with-npm.js';
import { ROOT } from '../stamp.js';
import { DEV_FOLDER, developmentConfigs } from './configs.js';
import { deployedSiteAt } from './deployed-site.js';
import { openFront } from './front.js';
import { startSite } from './site.js';

/** @import { Site } from './site.js' */

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { site: { type: 'string' } } });
  } catch {
    return stop('Usage: npm run dev [-- <remote>... [--site <address>]]');
  }
}

endWithNpm();
const { positionals, values } = readArguments();
const chosen = positionals.map((name) => name.replace(/\/$/, ''));
const unknown = chosen.find((name) => !REMOTES.includes(name));
if (unknown) stop(`There is no remote called ${unknown}. The remotes are: ${REMOTES.join(', ')}.`);

const isAlone = chosen.length > 0;
if (values.site && !isAlone)
  stop('Name the remote to work on, as in: npm run dev -- mfe-owner --site <address>');
const deployed = values.site && (await deployedSiteAt(values.site).catch((error) => stop(error.message)));
if (deployed) console.log(`Calls go to ${deployed}. What you book or change there is real.`);
const remotes = isAlone ? chosen : REMOTES;
const command = join(ROOT, 'cli', isAlone ? 'dist' : DEV_FOLDER, 'index.js');

/** @type {(site: Site) => void} */
let first;
/** @type {Promise<Site>} */
let site = new Promise((resolve) => {
  first = resolve;
});
const front = await openFront(
  process.env.HOST || '127.0.0.1',
  Number(process.env.PORT || 3000),
  () => site.then(({ url }) => url),
  deployed,
).catch((error) => stop(`${error.message}. Set PORT or HOST.`));

if (deployed) await buildStale(['shell', 'cli']);
else if (isAlone) {
  const registry = join(process.env.DATA_DIR || '.data', 'remotes/registry.json');
  const released = existsSync(registry) ? JSON.parse(readFileSync(registry, 'utf8')).remotes : {};
  await buildStale(['shell', 'cli', ...REMOTES.filter((name) => !chosen.includes(name) && !released[name])]);
}

/** @type {Record<string, string>} */
const hashes = {};
/** @type {Record<string, string>} */
const problems = {};
/** @type {Record<string, string>} */
const serverHashes = {};
let hasStarted = false;

const launch = () => startSite(command, ['shell', ...remotes], front.url, deployed);

/**
 * @param {string} name
 * @param {import('@rspack/core').Stats} stats
 */
function built(name, stats) {
  const { name: half = 'server', hash } = stats.compilation;
  const report = stats.toString('errors-warnings');
  if (stats.hasErrors() || stats.hasWarnings()) console.error(report);
  problems[`${name} ${half}`] = stats.hasErrors() ? stripVTControlCharacters(report) : '';
  if (stats.hasErrors() || !hash) return;

  if (half === 'browser') hashes[name] = hash;
  // A remote's server build is read anew for each page. The API and the shell's server need a new process.
  else if (!REMOTES.includes(name) && serverHashes[name] !== hash) {
    serverHashes[name] = hash;
    if (hasStarted) site = site.then((old) => old.stop()).then(launch);
  }
}

/**
 * Resolves after the first build.
 * @param {string} name
 * @returns {Promise<void>}
 */
async function watch(name) {
  rmSync(join(ROOT, name, DEV_FOLDER), { recursive: true, force: true });
  // Fast Refresh needs the development build of React, so even a lone remote gets a shell that has it.
  const isOnce = isAlone && name === 'shell';
  const configs = (await developmentConfigs(name)).filter((config) => !isOnce || config.name === 'browser');
  const compiler = rspack(configs);
  return new Promise((resolve) => {
    /** @type {(error: Error | null, result?: import('@rspack/core').MultiStats) => void} */
    const done = (error, result) => {
      if (error) stop(error.message);
      for (const stats of result?.stats ?? []) built(name, stats);
      front.announce({ hashes, errors: Object.values(problems).find(Boolean) ?? '' });
      resolve();
    };
    if (isOnce) compiler.run(done);
    else compiler.watch({ ignored: /node_modules|[\\/](\.dev|dist)[\\/]/ }, done);
  });
}

console.log(`Watching ${isAlone ? chosen.join(', ') : 'every package'}…`);
await Promise.all(['shell', ...remotes, ...(isAlone ? [] : ['cli'])].map(watch));
hasStarted = true;
// @ts-expect-error The promise's executor has set it.
first(launch());
