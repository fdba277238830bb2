import { dehydrate } from '@tanstack/react-query';
import type { Context, Middleware } from 'koa';
import type { Remote } from '../src/remotes/registry';
import { userQuery } from '../src/session/user-query';
import { answerPage } from './answer-page';
import { crawlerFiles } from './crawler-files';
import { documentOf } from './document';
import { followRegistry, type Release, readManifest } from './remote-store';
import { addressOfFile, SHELL_DIST, staticFiles } from './static-files';
import { createVisitorCache } from './visitor-cache';

export interface WebOptions {
  /** Holds `registry.json` and the stored versions of the remotes. */
  remotesDir: string;
  /** The API's origin. Pages get their data only through it, so it may be another process. */
  apiUrl: string;
  onError: (error: unknown, path: string) => void;
}

function remoteOf(release: Release): Remote {
  const { name, version, mounts, entry } = release;
  return { name, version, mounts, entry: addressOfFile(release, entry) };
}

/** The site's pages and files, as one middleware. */
export function createWeb({ remotesDir, apiUrl, onError }: WebOptions): Middleware {
  const files = staticFiles(remotesDir);
  const liveReleases = followRegistry(remotesDir, (error) => onError(error, 'registry.json'));
  const forCrawlers = crawlerFiles({ apiUrl, liveReleases, onError });
  const shellManifest = readManifest(SHELL_DIST);

  async function servePage(ctx: Context): Promise<void> {
    const [shell, releases] = await Promise.all([shellManifest, liveReleases()]);
    const registry = releases.map(remoteOf);
    const queryClient = await createVisitorCache(apiUrl, ctx);
    // Only the path and query matter to the router, and the Host header is the visitor's to choose.
    const url = Object.assign(new URL('http://site.invalid'), { pathname: ctx.path, search: ctx.search });

    const page = await answerPage({
      url,
      shell,
      releases,
      registry,
      queryClient,
      onError: (error) => onError(error, ctx.path),
    });
    // The header shows who is signed in, so no shared cache may keep a page.
    ctx.set('Cache-Control', queryClient.getQueryData(userQuery.queryKey) ? 'no-store' : 'private, no-cache');
    if (page instanceof Response) return ctx.redirect(page.headers.get('Location') ?? '/');

    const state = { registry, queries: dehydrate(queryClient), loaderData: page.loaderData };
    ctx.status = page.status;
    ctx.type = 'html';
    ctx.body = documentOf({ ...page, state, entry: addressOfFile(shell, shell.entry) });
  }

  return async (ctx, next) => {
    if (['GET', 'HEAD'].includes(ctx.method)) return files(ctx, () => forCrawlers(ctx, () => servePage(ctx)));
    if (!ctx.is('urlencoded')) return next();
    // A form that is sent before its script arrives gets its page again.
    ctx.status = 303;
    ctx.redirect(ctx.url.replace(/^[/\\]*/, '/'));
  };
}
