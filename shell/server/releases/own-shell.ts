import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ShellRecord } from '@nikhaar/contract';
import { PREVIEW_PATH } from '../../src/remotes/registry';
import { REDIRECT_ROUTES, SHELL_PAGES } from '../../src/routes';
import { SHELL_DIST } from '../static-files';
import { versionOf } from './builds/build-folder';
import { MANIFEST_FILE } from './builds/manifest';
import { shareScope } from './builds/server-build';
import type { Scripts } from './release';

/** Answered before any page is looked for. */
const SERVER_PATHS = [
  ...['/api', '/uploads', '/healthz', '/readyz', '/metrics'],
  ...['/assets', '/images', '/fonts', '/remotes', PREVIEW_PATH],
];

export async function shellScripts(): Promise<Scripts> {
  // The manifest names each script by a hash of its content.
  const manifest = await readFile(join(SHELL_DIST, MANIFEST_FILE));
  const { entry, chunks }: Scripts = JSON.parse(manifest.toString());
  return { version: versionOf(new Map([[MANIFEST_FILE, manifest]])), base: '/assets/', entry, chunks };
}

/** What this process's shell offers to remotes, and keeps for itself. */
export async function describeShell(): Promise<ShellRecord> {
  const provides: ShellRecord['provides'] = {};
  for (const [name, versions] of Object.entries(shareScope())) {
    for (const [version, { get }] of Object.entries(versions)) {
      const library = (await get())();
      // A bundler gives a CommonJS library its default export.
      provides[name] = { version, exports: [...new Set(['default', ...Object.keys(library)])].sort() };
    }
  }
  const pages = [...SHELL_PAGES, ...REDIRECT_ROUTES].flatMap(({ path }) => path ?? []);
  return { version: (await shellScripts()).version, provides, paths: [...SERVER_PATHS, ...pages] };
}
