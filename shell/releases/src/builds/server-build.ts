import { posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { getInstance } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import type { LoaderFunction } from 'react-router';
import type { Files } from './build-folder';

const ENTRY = 'server/entry.cjs';

/** One page of a remote. Each remote exposes a list of these as `./routes`. */
export interface RemoteRoute {
  /** Also the name of the chunk that holds the page. */
  id: string;
  path: string;
  /** Fixed addresses of this page. */
  sitemap?: readonly string[];
  lazy: () => Promise<{ Component: ComponentType; loader?: LoaderFunction }>;
}

type Federation = NonNullable<ReturnType<typeof getInstance>>;
type ShareScope = Federation['shareScopeMap'][string];

interface Container {
  init: (scope: ShareScope) => unknown;
  get: (exposed: string) => Promise<() => { routes?: RemoteRoute[] }>;
}

/** The libraries that the shell shares, by name and version. It is a copy, as a remote adds itself to it. */
export function shareScope(): ShareScope {
  const shared = Object.entries(getInstance()?.shareScopeMap.default ?? {});
  return Object.fromEntries(shared.map(([name, versions]) => [name, { ...versions }]));
}

/**
 * Runs a CommonJS file of a build. Node's own `require` would keep every version in `require.cache` for good,
 * and needs them on a writable disk. This way a version is garbage as soon as nothing serves it.
 */
function run(files: Files, label: string, path: string): unknown {
  const source = files.get(path);
  if (!source) throw new Error(`${path} is missing.`);
  const module = { exports: {} };
  const requireBeside = (request: string): unknown =>
    request.startsWith('.')
      ? run(files, label, posix.join(posix.dirname(path), request))
      : (process.getBuiltinModule(request) ?? run(files, label, request));
  const body = compileFunction(source.toString(), ['module', 'exports', 'require'], {
    filename: `${label}/${path}`,
  });
  body(module, module.exports, requireBeside);
  return module.exports;
}

/** Federation lists each container's runtime globally, where it would stay, and be reused by the next version. */
function withoutTrace<Result>(work: () => Result): Result {
  const { __INSTANCES__: instances, __SHARE__: scopes } = globalThis.__FEDERATION__;
  const [count, names] = [instances.length, Object.keys(scopes)];
  try {
    return work();
  } finally {
    instances.length = count;
    for (const name of Object.keys(scopes)) if (!names.includes(name)) delete scopes[name];
  }
}

async function loadRoutes(files: Files, label: string): Promise<RemoteRoute[]> {
  const container = withoutTrace(() => run(files, label, ENTRY) as Container);
  await withoutTrace(() => container.init(shareScope()));
  const { routes } = (await container.get('./routes'))();
  if (!Array.isArray(routes)) throw new Error('./routes exports no list named routes.');
  return routes;
}

/** Gives the routes of a server build, which is fetched and run on first use. `label` names it in stack traces. */
export function routesFrom(label: string, fetchFiles: () => Promise<Files>): () => Promise<RemoteRoute[]> {
  let routes: Promise<RemoteRoute[]> | undefined;
  return () => {
    routes ??= fetchFiles()
      .then((files) => loadRoutes(files, label))
      .catch((error: unknown) => {
        // A failure may pass, as when the store was away.
        routes = undefined;
        throw error;
      });
    return routes;
  };
}
