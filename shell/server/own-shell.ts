import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getSitemap, PREVIEW_PATH, type ShellRecord } from '@nikhaar/contract';
import {
  type Host,
  MANIFEST_FILE,
  readOrigin,
  remoteOf,
  type Scripts,
  shareScope,
  versionOf,
} from '@nikhaar/releases';
import { globalCss } from '@nikhaar/shared-ui';
import { routeAt } from '../src/remotes/find-page';
import { REDIRECT_ROUTES, SHELL_PAGES } from '../src/routes';
import { startFederation } from '../src/shared/start-federation';
import { listedPaths } from './crawler-files';
import { renderRemotePage } from './remote-page';
import { SHELL_DIST } from './static-files';
import { apiClient, createVisitorCache } from './visitor-cache';

startFederation();

const NO_VISITOR = { protocol: 'http', host: 'site.invalid', get: () => '', state: {} };

/** Answered before any page is looked for. */
const SERVER_PATHS = [
  ...['/api', '/uploads', '/healthz', '/readyz', '/metrics'],
  ...['/assets', '/images', '/fonts', '/remotes', PREVIEW_PATH],
  ...['/hi', '/mr'],
];

export async function shellScripts(): Promise<Scripts> {
  // The manifest names each script by a hash of its content.
  const manifest = await readFile(join(SHELL_DIST, MANIFEST_FILE));
  const { entry, chunks }: Scripts = JSON.parse(manifest.toString());
  return { version: versionOf(new Map([[MANIFEST_FILE, manifest]])), base: '/assets/', entry, chunks };
}

async function describeShell(): Promise<ShellRecord> {
  const provides: ShellRecord['provides'] = {};
  for (const [name, versions] of Object.entries(shareScope())) {
    for (const [version, { get }] of Object.entries(versions)) {
      const library = (await get())();
      // A bundler gives a CommonJS library its default export.
      provides[name] = { version, exports: [...new Set(['default', ...Object.keys(library)])].sort() };
    }
  }
  const pages = [...SHELL_PAGES, ...REDIRECT_ROUTES].flatMap(({ path }) => path ?? []);
  return {
    version: (await shellScripts()).version,
    origin: await readOrigin(SHELL_DIST),
    provides,
    paths: [...SERVER_PATHS, ...pages],
    tokens: [...new Set(globalCss.match(/--[\w-]+(?=:)/g))],
  };
}

/** This shell, as the release checks see it. */
export const ownShell: Host = {
  folder: SHELL_DIST,
  rendererFile: join(__dirname, 'renderer.cjs'),
  describe: describeShell,
  listedPaths: async (apiUrl) => listedPaths(await apiClient(apiUrl)(getSitemap)),
  routeAt,
  async render(release, path, apiUrl, onStray) {
    const [url, registry] = [new URL(path, 'http://site.invalid'), [remoteOf(release)]];
    const queryClient = await createVisitorCache(apiUrl, NO_VISITOR);
    return renderRemotePage(release, { url, registry, apiUrl, headers: {}, queryClient }, onStray);
  },
};
