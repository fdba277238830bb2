import { join } from 'node:path';
import { send } from '@koa/send';
import { DAY_MS, SERVICE_WORKER_PATH } from '@nikhaar/contract';
import type { Middleware } from 'koa';

export const SHELL_DIST = join(__dirname, '..');

const HASHED = { immutable: true, maxage: 365 * DAY_MS };
const NAMED = { maxage: 7 * DAY_MS };

/** Serves the shell's scripts, fonts and artwork. */
export function staticFiles(): Middleware {
  const shell = join(SHELL_DIST, 'browser');

  function locate(path: string): { root: string; file: string; maxage: number } | undefined {
    if (/^\/(images|fonts)\//.test(path)) return { root: shell, file: path, ...NAMED };
    if (path === SERVICE_WORKER_PATH) return { root: join(SHELL_DIST, 'worker'), file: path, maxage: 0 };
    if (path.startsWith('/assets/')) return { root: shell, file: path.slice('/assets'.length), ...HASHED };
    return undefined;
  }

  return async (ctx, next) => {
    const place = locate(ctx.path);
    if (!place) return next();
    ctx.vary('Accept-Encoding');
    // The library's own error would name the file's place on disk.
    await send(ctx, place.file, place).catch(() => {
      ctx.status = 404;
      // It may be a script of an earlier shell, which the store has.
      return ctx.path.startsWith('/assets/') ? next() : undefined;
    });
  };
}
