import { setTimeout } from 'node:timers/promises';
import { Script } from 'node:vm';
import { ownerOf, pathOfLink } from '@nikhaar/contract';
import type { Host } from '../host';
import type { RunnableRelease } from '../release';
import type { PageRoute } from '../rendering/messages';
import { messageOf } from '../store';
import type { Build } from './build-folder';

/** Each may have taken ten seconds to fail. */
const MOST_FAILED_PAGES = 3;
/** How long the last page's timers and promises are given to fail. */
const LATE_ERRORS_MS = 200;

async function problemOf(what: string, step: () => Promise<unknown>): Promise<string[]> {
  return step().then(
    () => [],
    (error: unknown) => [`${what}: ${messageOf(error)}`],
  );
}

/** Whether the browser's half is whole, which needs no browser. */
function fileProblems({ entry, chunks, files }: Build): string[] {
  const named = new Set([entry, ...Object.values(chunks).flat()].map((file) => `browser/${file}`));
  const missing = [...named].filter((path) => !files.has(path)).map((path) => `${path} is missing.`);
  const broken = [...files].flatMap(([path, content]) => {
    try {
      if (/^browser\/.*\.js$/.test(path)) new Script(content.toString());
      return [];
    } catch (error) {
      return `${path} is not JavaScript: ${messageOf(error)}`;
    }
  });
  return [...missing, ...broken];
}

async function loadProblems(release: RunnableRelease, route: PageRoute): Promise<string[]> {
  if (!ownerOf([release], route.path)) return [`The page ${route.path} is outside its prefixes.`];
  return problemOf(`The page ${route.path} does not load`, () => release.renderer.load(route));
}

function linkProblems(host: Host, { links }: Build, routes: PageRoute[]): string[] {
  return links.flatMap((link) => {
    const what = `Its ${link.place} link "${link.label}"`;
    // A remote links only to itself, so that no release or retirement of another can leave a dead link.
    if (!host.routeAt(routes, pathOfLink(link))) return `${what} leads to ${link.to}, where it has no page.`;
    return ['sidebar', 'bottom-bar'].includes(link.place) && !link.icon ? `${what} needs an icon.` : [];
  });
}

function mountProblems({ mounts }: Build): string[] {
  return mounts
    .filter(({ frame, roles }) => frame && !roles)
    .map(
      ({ prefix }) => `Its mount ${prefix} has the dashboard's frame and no roles, so anybody could open it.`,
    );
}

/** Why a build is not whole, or why it or one of its pages does not load. */
export async function buildProblems(host: Host, build: Build, release: RunnableRelease): Promise<string[]> {
  const problems = [
    ...fileProblems(build),
    ...(await problemOf('It does not load', release.renderer.routes)),
  ];
  if (problems.length > 0) return problems;
  const routes = await release.renderer.routes();
  const loads = await Promise.all(routes.map((route) => loadProblems(release, route)));
  return [...loads.flat(), ...mountProblems(build), ...linkProblems(host, build, routes)];
}

interface Sample {
  path: string;
  /** False for a made-up address, which may well be not found. */
  exists: boolean;
}

function samplesOf(host: Host, route: PageRoute, routes: PageRoute[], listed: string[]): Sample[] {
  const isFixed = !/[:*]/.test(route.path);
  const found = isFixed ? route.path : listed.find((path) => host.routeAt(routes, path) === route);
  const paths = new Set([found ?? [], route.sitemap ?? []].flat());
  if (paths.size > 0) return [...paths].map((path) => ({ path, exists: true }));
  return [{ path: route.path.replace(/:\w+\??|\*/g, '1'), exists: false }];
}

/** Renders every public page for a visitor who is not signed in. `api` is asked only if there is one. */
export async function renderPublicPages(
  host: Host,
  release: RunnableRelease,
  api: () => Promise<string>,
): Promise<{ rendered: number; problems: string[] }> {
  const routes = await release.renderer.routes();
  const open = routes.filter(({ path }) => !ownerOf([release], path)?.mount.roles);
  if (open.length === 0) return { rendered: 0, problems: [] };

  const apiUrl = await api();
  const listed = await host.listedPaths(apiUrl);
  const samples = open.flatMap((route) => samplesOf(host, route, routes, listed));
  const problems: string[] = [];
  // One at a time, so that an error which nothing caught is laid to the right page.
  for (const sample of samples) {
    const what = `The page ${sample.path} does not render`;
    const onStray = (error: Error): void =>
      void problems.push(`After ${sample.path}, nothing caught: ${error.message}`);
    const found = await problemOf(what, async () => {
      const { status } = await host.render(release, sample.path, apiUrl, onStray);
      if (status >= (sample.exists ? 400 : 500)) throw new Error(`it answers ${status}.`);
    });
    problems.push(...found);
    if (problems.length >= MOST_FAILED_PAGES) break;
  }
  await setTimeout(LATE_ERRORS_MS);
  return { rendered: samples.length, problems };
}
