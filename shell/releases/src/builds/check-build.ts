import { Script } from 'node:vm';
import { ownerOf, withinTime } from '@nikhaar/contract';
import type { Host } from '../host';
import { type RunnableRelease, remoteOf } from '../release';
import { messageOf } from '../store';
import type { Build } from './build-folder';
import type { RemoteRoute } from './server-build';

const STEP_TIMEOUT_MS = 10_000;

async function problemOf(what: string, step: () => Promise<unknown>): Promise<string[]> {
  return withinTime(STEP_TIMEOUT_MS, step()).then(
    () => [],
    (error: unknown) => [`${what}: ${messageOf(error)}`],
  );
}

/** The browser's half cannot run here, but it can be seen to be whole. */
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

async function loadProblems(release: RunnableRelease, route: RemoteRoute): Promise<string[]> {
  if (!ownerOf([remoteOf(release)], route.path)) return [`The page ${route.path} is outside its prefixes.`];
  return problemOf(`The page ${route.path} does not load`, async () => {
    if (!(await route.lazy()).Component) throw new Error('it exports no Component.');
  });
}

/** Why a build is not whole, or why it or one of its pages does not load. */
export async function buildProblems(build: Build, release: RunnableRelease): Promise<string[]> {
  const problems = [...fileProblems(build), ...(await problemOf('It does not load', release.routes))];
  if (problems.length > 0) return problems;
  const routes = await release.routes();
  return (await Promise.all(routes.map((route) => loadProblems(release, route)))).flat();
}

interface Sample {
  route: RemoteRoute;
  path: string;
  /** False for a made-up address, which may well be not found. */
  exists: boolean;
}

function samplesOf(host: Host, route: RemoteRoute, routes: RemoteRoute[], listed: string[]): Sample[] {
  const isFixed = !/[:*]/.test(route.path);
  const found = isFixed ? route.path : listed.find((path) => host.routeAt(routes, path) === route);
  const paths = new Set([found ?? [], route.sitemap ?? []].flat());
  if (paths.size > 0) return [...paths].map((path) => ({ route, path, exists: true }));
  return [{ route, path: route.path.replace(/:\w+\??|\*/g, '1'), exists: false }];
}

async function renderSample(
  host: Host,
  release: RunnableRelease,
  sample: Sample,
  apiUrl: string,
): Promise<void> {
  const { status } = await host.render(release, sample, apiUrl);
  if (status >= (sample.exists ? 400 : 500)) throw new Error(`it answers ${status}.`);
}

/** Renders every public page for a visitor who is not signed in. `api` is asked only if there is one. */
export async function renderPublicPages(
  host: Host,
  release: RunnableRelease,
  api: () => Promise<string>,
): Promise<{ rendered: number; problems: string[] }> {
  const routes = await release.routes();
  const open = routes.filter(({ path }) => !ownerOf([remoteOf(release)], path)?.mount.roles);
  if (open.length === 0) return { rendered: 0, problems: [] };

  const apiUrl = await api();
  const listed = await host.listedPaths(apiUrl);
  const samples = open.flatMap((route) => samplesOf(host, route, routes, listed));
  const problems = await Promise.all(
    samples.map((sample) =>
      problemOf(`The page ${sample.path} does not render`, () => renderSample(host, release, sample, apiUrl)),
    ),
  );
  return { rendered: samples.length, problems: problems.flat() };
}
