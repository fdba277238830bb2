import { posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { getInstance } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import type { LoaderFunction } from 'react-router';
import type { PageRoute, ServerFiles } from './messages';

const ENTRY = 'server/entry.cjs';

/** One page of a remote, with its code. Each remote exposes a list of these as `./routes`. */
export interface RemoteRoute extends PageRoute {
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

/** Runs a CommonJS file of a build. Node's own `require` would need the files on a writable disk. */
function run(files: ServerFiles, label: string, path: string): unknown {
  const source = files[path];
  if (source === undefined) throw new Error(`${path} is missing.`);
  const module = { exports: {} };
  const requireBeside = (request: string): unknown =>
    request.startsWith('.')
      ? run(files, label, posix.join(posix.dirname(path), request))
      : (process.getBuiltinModule(request) ?? run(files, label, request));
  const body = compileFunction(source, ['module', 'exports', 'require'], {
    filename: `${label}/${path}`,
  });
  body(module, module.exports, requireBeside);
  return module.exports;
}

/** Runs a server build in this process. `label` names it in stack traces. */
export async function loadRoutes(files: ServerFiles, label: string): Promise<RemoteRoute[]> {
  const container = run(files, label, ENTRY) as Container;
  await container.init(shareScope());
  const { routes } = (await container.get('./routes'))();
  if (!Array.isArray(routes)) throw new Error('./routes exports no list named routes.');
  return routes;
}
