import { extname } from 'node:path';
import { SHELL_FOLDER } from '@nikhaar/contract';
import type { Context, Middleware } from 'koa';
import { LRUCache } from 'lru-cache';
import { folderOf, type VersionName } from '../builds/stored-versions';
import type { Store } from '../store';
import type { Snapshot, Snapshots } from './follow-registry';
import { previewsHeld } from './preview';

const FILE_PATH = /^\/remotes\/(mfe-[\w-]+)\/(\w+)((?:\/[\w@~+-][\w@~+.-]{0,200}){1,4})$/;
const SHELL_SCRIPT = /^\/assets(\/[\w-]{1,200}\.[\da-f]{16}\.js)$/;
const CACHE_BYTES = 4 * 1024 * 1024;
const ENCODINGS = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
  { encoding: 'identity', suffix: '' },
];

const HEADERS = {
  public: {
    'Cache-Control': 'public, max-age=31536000, immutable',
    // A CDN passes these on, and a page on the site's origin may then run the file and read its errors.
    'Access-Control-Allow-Origin': '*',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  },
  preview: { 'Cache-Control': 'private, no-store' },
};

function accessTo(
  ctx: Context,
  { registry }: Snapshot,
  { name, version }: VersionName,
): keyof typeof HEADERS | undefined {
  if (registry.remotes[name]?.versions.find((stored) => stored.version === version)?.isPublic)
    return 'public';
  const isHeld = previewsHeld(ctx, registry).some((held) => held.name === name && held.version === version);
  return isHeld ? 'preview' : undefined;
}

/** The key of the stored file at a path, if this visitor may have it. */
async function fileAt(
  ctx: Context,
  snapshots: Snapshots,
): Promise<{ key: string; access: keyof typeof HEADERS } | undefined> {
  const [, script] = SHELL_SCRIPT.exec(ctx.path) ?? [];
  if (script) return { key: `${SHELL_FOLDER}browser${script}`, access: 'public' };

  const [, name, version, file] = FILE_PATH.exec(ctx.path) ?? [];
  if (!name || !version || !file) return undefined;
  const stored = { name, version };
  const access =
    accessTo(ctx, await snapshots.recent(), stored) ?? accessTo(ctx, await snapshots.newest(), stored);
  return access && { key: `${folderOf(stored)}browser${file}`, access };
}

/** Serves the browser files of every shell and version that visitors have had, so that an old tab keeps working. */
export function remoteFiles(store: Store, snapshots: Snapshots): Middleware {
  const cache = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (content, key) => content.length + key.length,
    ignoreFetchAbort: true,
    fetchMethod: async (key) => (await store.get(key)) ?? undefined,
  });

  return async (ctx, next) => {
    if (!/^\/(remotes|assets)\//.test(ctx.path)) return next();
    ctx.status = 404;
    // A CDN that kept this answer would go on hiding a version after its release.
    ctx.set('Cache-Control', 'no-store');
    const file = await fileAt(ctx, snapshots);
    if (!file) return;

    ctx.vary('Accept-Encoding');
    for (const { encoding, suffix } of ENCODINGS) {
      if (suffix && !ctx.acceptsEncodings(encoding)) continue;
      const content = await cache.fetch(file.key + suffix);
      if (!content) continue;
      if (suffix) ctx.set('Content-Encoding', encoding);
      ctx.set(HEADERS[file.access]);
      ctx.status = 200;
      ctx.type = extname(file.key);
      ctx.body = content;
      return;
    }
  };
}
