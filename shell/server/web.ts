import { REGISTRY_KEY, SERVED_REMOTES_PATH, SIGHTING_PATH, splitLanguage } from '@nikhaar/contract';
import {
  countSightings,
  type Delivery,
  followRegistry,
  liveReleases,
  previewLinks,
  type Release,
  releasesFor,
  remoteFiles,
  remoteOf,
  type Scripts,
  type Store,
} from '@nikhaar/releases';
import { dehydrate } from '@tanstack/react-query';
import type { Context, Middleware, Next } from 'koa';
import { OFFER_KEY } from '../src/language/choice';
import { userQuery } from '../src/session/user-query';
import { answerPage } from './answer-page';
import { crawlerFiles } from './crawler-files';
import { documentOf } from './document';
import { followChoice, offerFor, registryIn } from './languages';
import { namedAddresses } from './named-addresses';
import { ownShell, shellScripts } from './own-shell';
import { isOutage, reportFailure } from './report-failure';
import { staticFiles } from './static-files';
import { apiClient, createVisitorCache, headersOf, missedDatabase } from './visitor-cache';

/** The code that one page is made from. */
export interface Sources {
  shell: Scripts;
  releases: Release[];
}

export interface WebOptions extends Delivery {
  /** Holds the registry and the stored versions of the remotes. */
  store: Store;
  /** The API's origin. Pages get their data only through it, so it may be another process. */
  apiUrl: string;
  onError: (
    error: unknown,
    where: { path: string; request_id?: string; remote?: string; version?: string },
  ) => void;
  /** Whom an address is counted against, where a watch bounds what one visitor can claim. */
  networkOf: (ip: string) => string;
  /** Lets a development server put its own shell or remote in place of a released one, for each page. */
  override?: (released: Sources) => Sources | Promise<Sources>;
}

/** The site's pages and files, as one middleware. */
export function createWeb(options: WebOptions): Middleware {
  const { store, apiUrl, networkOf, onError, isSecure = false, override = (released) => released } = options;
  const snapshots = followRegistry(ownShell, store, (error) => onError(error, { path: REGISTRY_KEY }));
  const sightings = countSightings(store, snapshots, {
    networkOf,
    onError: (error) => onError(error, { path: SIGHTING_PATH }),
  });
  const scripts = shellScripts();
  const beforePages = [
    staticFiles(),
    servedRemotes,
    remoteFiles(store, snapshots),
    previewLinks(snapshots, isSecure),
    namedAddresses(apiUrl, isSecure),
    crawlerFiles({
      apiUrl,
      liveReleases: () => snapshots.recent().then(liveReleases),
      onError: (error, path) => onError(error, { path }),
    }),
  ];

  async function sourcesFor(ctx: Context): Promise<Sources> {
    return override({ shell: await scripts, releases: releasesFor(ctx, await snapshots.recent(), options) });
  }

  async function servedRemotes(ctx: Context, next: Next): Promise<void> {
    if (ctx.path !== SERVED_REMOTES_PATH) return next();
    ctx.set('Cache-Control', 'no-store');
    // A ticket stands for a page that was served.
    ctx.body = (await sourcesFor(ctx)).releases.map((release) => remoteOf({ ...release, ticket: undefined }));
  }

  async function servePage(ctx: Context): Promise<void> {
    // Versions are chosen once, so that a release in the middle of a request cannot mix two in one page.
    const { shell, releases } = await sourcesFor(ctx);
    const { language } = splitLanguage(ctx.path);
    const registry = registryIn(language, releases);
    const queryClient = await createVisitorCache(apiUrl, ctx);
    const user = queryClient.getQueryData(userQuery.queryKey);
    const client = apiClient(apiUrl, headersOf(ctx));
    const elsewhere = await followChoice(ctx, { user, client, releases, isSecure });
    if (elsewhere) {
      ctx.set('Cache-Control', 'no-store');
      return ctx.redirect(elsewhere);
    }
    queryClient.setQueryData(OFFER_KEY, offerFor(ctx, user));

    // Only the path and query matter to the router, and the Host header is the visitor's to choose.
    const url = Object.assign(new URL('http://site.invalid'), { pathname: ctx.path, search: ctx.search });

    const page = await answerPage({
      url,
      shell,
      releases,
      registry,
      apiUrl,
      headers: headersOf(ctx),
      queryClient,
      onOpen: (release) => sightings.note(ctx, release),
      onError(error, culprit): void {
        onError(error, {
          path: ctx.path,
          request_id: ctx.state.requestId,
          remote: culprit.name,
          version: culprit.version,
        });
        reportFailure(client, error, culprit);
        const release = releases.find(({ name }) => name === culprit.name);
        if (release && !isOutage(error))
          sightings.note(ctx, { ...release, failure: { side: 'server', page: culprit.page } });
      },
    });
    // The header shows who is signed in, so no shared cache may keep a page.
    const isPersonal = user || releases.some(({ isPreview }) => isPreview);
    ctx.set('Cache-Control', isPersonal ? 'no-store' : 'private, no-cache');
    if (page instanceof Response) return ctx.redirect(page.headers.get('Location') ?? '/');

    const state = {
      registry,
      shellVersion: shell.version,
      queries: page.queries ?? dehydrate(queryClient),
      loaderData: page.loaderData,
    };
    // A crawler comes back after a 503, but would believe a listing with its salons missing.
    ctx.status = missedDatabase(queryClient) ? 503 : page.status;
    if (ctx.status === 503) ctx.set('Retry-After', '5');
    ctx.type = 'html';
    ctx.body = documentOf({ ...page, language, state, entry: shell.base + shell.entry });
  }

  function serve(ctx: Context, step = 0): Promise<void> {
    const middleware = beforePages[step];
    return middleware ? middleware(ctx, () => serve(ctx, step + 1)) : servePage(ctx);
  }

  return async (ctx, next) => {
    if (['GET', 'HEAD'].includes(ctx.method)) return serve(ctx);
    if (ctx.path === SIGHTING_PATH) return sightings.middleware(ctx, next);
    if (!ctx.is('urlencoded')) return next();
    // A form that is sent before its script arrives gets its page again.
    ctx.status = 303;
    ctx.redirect(ctx.url.replace(/^[/\\]*/, '/'));
  };
}
