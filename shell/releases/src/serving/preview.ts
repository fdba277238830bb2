import { createHash, randomBytes } from 'node:crypto';
import { DAY_MS, PREVIEW_PATH, type ReleaseRegistry } from '@nikhaar/contract';
import type { Context, Middleware } from 'koa';
import { folderOf, type VersionName } from '../builds/stored-versions';
import { PREVIEW_DAYS } from '../transitions';
import type { Snapshots } from './follow-registry';
import { setCookie } from './set-cookie';

const COOKIE = 'nikhaar_preview';
const MOST_AT_ONCE = 10;

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function newPreviewLink(): { link: string; tokenHash: string } {
  const token = randomBytes(24).toString('base64url');
  return { link: `${PREVIEW_PATH}?token=${token}`, tokenHash: hashOf(token) };
}

function previewOf({ remotes }: ReleaseRegistry, token: string): VersionName | undefined {
  const hash = hashOf(token);
  for (const [name, { previews }] of Object.entries(remotes)) {
    const link = previews.find(({ tokenHash, expiresAt }) => tokenHash === hash && expiresAt > Date.now());
    if (link) return { name, version: link.version };
  }
  return undefined;
}

/** The links that this browser has opened, the latest first. */
function tokensOf(ctx: Context): string[] {
  return ctx.cookies.get(COOKIE)?.split('.', MOST_AT_ONCE) ?? [];
}

export function previewsHeld(ctx: Context, registry: ReleaseRegistry): VersionName[] {
  return tokensOf(ctx).flatMap((token) => previewOf(registry, token) ?? []);
}

/** Trades a link's token for a cookie, so that it is in no page's address. Without a token, ends all previews. */
export function previewLinks(snapshots: Snapshots, isSecure: boolean): Middleware {
  return async (ctx, next) => {
    if (ctx.path !== PREVIEW_PATH) return next();
    ctx.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    if (ctx.query.token === undefined) {
      setCookie(ctx, COOKIE, '', 0, isSecure);
      return ctx.redirect('/');
    }

    const token = String(ctx.query.token);
    const { registry, releases } = await snapshots.newest();
    const preview = previewOf(registry, token);
    if (!preview) {
      ctx.status = 404;
      ctx.body = 'This preview link does not work. It has expired, or its version was released or withdrawn.';
      return;
    }
    const others = tokensOf(ctx).filter(
      (held) => (previewOf(registry, held) ?? preview).name !== preview.name,
    );
    setCookie(ctx, COOKIE, [token, ...others].join('.'), PREVIEW_DAYS * DAY_MS, isSecure);
    const release = releases.get(folderOf(preview));
    // A prefix need not be a page itself.
    const routes = (await release?.renderer?.routes().catch(() => [])) ?? [];
    ctx.redirect(routes.find(({ path }) => !/[:*]/.test(path))?.path ?? '/');
  };
}
