import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../stamp.js';

const BESIDE_DATA = join(ROOT, 'node_modules/.cache/dev-data');

/** @typedef {{ url: Promise<string | undefined>, stop: () => Promise<void> }} Site */

/**
 * Runs a built `nikhaar` command on a free port. `url` gives nothing if it could not start.
 * @param {string} command
 * @param {string[]} packages Those that it serves from their development builds.
 * @param {string} publicUrl
 * @param {string} [deployed] The site whose API and other remotes it uses.
 * @returns {Site}
 */
export function startSite(command, packages, publicUrl, deployed) {
  const args = JSON.stringify([
    'start',
    ...(deployed ? ['web', '--beside'] : ['--local']),
    '--dev',
    ...packages,
  ]);
  // Beside a deployed site, no setting that this shell may have for that site's store must reach the server.
  const settings = deployed
    ? { API_URL: deployed, DATA_DIR: BESIDE_DATA, NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS }
    : process.env;
  // The channel closes when this process ends, however it ends.
  const code = `process.on('disconnect', () => process.exit());
    await (await import('${pathToFileURL(command)}')).run(${args});`;
  const child = spawn(process.execPath, ['--enable-source-maps', '--input-type=module', '--eval', code], {
    env: { PUBLIC_URL: publicUrl, ...settings, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');

  const url = new Promise((resolve) => {
    child.stdout?.on('data', (chunk) => {
      const [, address] = /is ready at (\S+)/.exec(String(chunk)) ?? [];
      process.stdout.write(address ? String(chunk).replace(address, publicUrl) : chunk);
      if (address) resolve(address);
    });
    exited.then(() => resolve(undefined));
  });

  async function stop() {
    if (child.connected) child.disconnect();
    await exited;
  }
  return { url, stop };
}
