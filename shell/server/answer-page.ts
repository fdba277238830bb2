import { inLanguage, ownerOf, splitLanguage } from '@nikhaar/contract';
import type { PageRoute, Release, Scripts } from '@nikhaar/releases';
import { PageSpinner } from '@nikhaar/shared-ui';
import type { DehydratedState } from '@tanstack/react-query';
import { matchRoutes, type RouteObject, redirect } from 'react-router';
import { loadLocale } from '../src/language/locales';
import type { Culprit } from '../src/remotes/error-report';
import { loadPage, routeAt } from '../src/remotes/find-page';
import { createRoutes, REDIRECT_ROUTES, SHELL_PAGES } from '../src/routes';
import { detourFor, mayEnter } from '../src/session/access';
import { userQuery } from '../src/session/user-query';
import type { Markup } from './document';
import { catalogueChunk } from './languages';
import { renderRemotePage, type Visit } from './remote-page';
import { render } from './render';
import { isOutage } from './report-failure';

export interface PageRequest extends Visit {
  shell: Scripts;
  releases: Release[];
  /** The visitor is given a page of this release. */
  onOpen: (release: Release) => void;
  onError: (error: unknown, culprit: Culprit) => void;
}

export interface Page extends Markup {
  status: number;
  loaderData: Record<string, unknown> | null;
  preloads: string[];
  /** The cache of a page that another process rendered. */
  queries?: DehydratedState;
}

type Answer = Promise<Page | Response>;

const WAITING: RouteObject = { id: 'waiting', path: '*', Component: PageSpinner };

function filesOf(build: Scripts, ...chunks: string[]): string[] {
  return chunks.flatMap((chunk) => build.chunks[chunk] ?? []).map((file) => build.base + file);
}

async function whole(
  { url, registry, queryClient }: PageRequest,
  page?: RouteObject,
  preloads: string[] = [],
): Answer {
  const locale = await loadLocale(splitLanguage(url.pathname).language);
  const rendered = await render(url, createRoutes(registry, page ? [page] : [], locale), queryClient);
  return rendered instanceof Response
    ? rendered
    : { ...rendered, preloads, status: page ? rendered.status : 404 };
}

/** The header and footer or the sidebar, around a spinner. The browser renders the page itself. */
async function frameOnly(request: PageRequest, status: number, preloads: string[] = []): Answer {
  const frame = await whole(request, WAITING, preloads);
  return frame instanceof Response ? frame : { ...frame, status, loaderData: null };
}

async function ownedPage(request: PageRequest): Answer {
  const { url, shell, releases, registry, queryClient } = request;
  const { language, path } = splitLanguage(url.pathname);
  if (matchRoutes(REDIRECT_ROUTES, path)) return whole(request);
  const own = routeAt(SHELL_PAGES, path);
  if (own) return whole(request, await loadPage('shell', own, language), filesOf(shell, own.id));

  const owner = ownerOf(registry, path);
  const release = releases.find(({ name }) => name === owner?.remote.name);
  if (!owner || !release) return whole(request);

  const { remote, mount } = owner;
  const user = queryClient.getQueryData(userQuery.queryKey);
  if (mount.roles && user === undefined) return frameOnly(request, 503);
  if (!mayEnter(mount, user ?? null))
    return redirect(inLanguage(language, detourFor(user ?? null, path + url.search)));

  const { name, renderer } = release;
  if (!renderer) return frameOnly(request, 200, [remote.entry]);
  const route = routeAt(await renderer.routes(), path);
  if (!route) return whole(request);
  request.onOpen(release);
  const preloads = [
    ...filesOf(shell, `${mount.frame}-frame`),
    remote.entry,
    ...filesOf(release, 'routes', route.id, catalogueChunk(language)),
  ];
  if (mount.roles && !route.prerendered) return frameOnly(request, 200, preloads);

  const page = await renderRemotePage({ name, renderer }, request, (error) => report(request, error));
  return page instanceof Response ? page : { ...page, preloads };
}

async function report({ url, shell, releases, onError }: PageRequest, error: unknown): Promise<void> {
  const { path } = splitLanguage(url.pathname);
  const owner = ownerOf(releases, path);
  const release = owner?.remote;
  const routes: PageRoute[] | undefined = release
    ? await release.renderer?.routes().catch(() => [])
    : SHELL_PAGES;
  const page = routeAt(routes ?? [], path)?.path ?? owner?.mount.prefix ?? '';
  onError(error, { name: release?.name ?? 'shell', version: (release ?? shell).version, page });
}

/** Public and `prerendered` pages come whole, and other private ones as their frame. So does a page that fails here. */
export async function answerPage(request: PageRequest): Answer {
  const page = await ownedPage(request).catch((error: unknown) => {
    report(request, error);
    return frameOnly(request, isOutage(error) ? 503 : 200);
  });
  if (page instanceof Response) return page;
  const catalogue = filesOf(request.shell, catalogueChunk(splitLanguage(request.url.pathname).language));
  return { ...page, preloads: [...catalogue, ...page.preloads] };
}
