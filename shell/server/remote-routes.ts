import { join } from 'node:path';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import type { RemoteRoute } from '@nikhaar/shared-ui';
import { startFederation } from '../src/shared/start-federation';
import type { Release } from './remote-store';

// Asked for at run time, so that the bundler leaves this `require` alone.
const nativeRequire = process.getBuiltinModule('node:module').createRequire(__dirname);

startFederation();
registerPlugins([
  { name: 'entry-from-disk', loadEntry: ({ remoteInfo }) => nativeRequire(remoteInfo.entry) },
]);

const loaded = new Map<string, Promise<RemoteRoute[]>>();

async function load(container: string, folder: string): Promise<RemoteRoute[]> {
  registerRemotes([{ name: container, entry: join(folder, 'server/entry.cjs'), type: 'commonjs-module' }]);
  const exposed = await loadRemote<{ routes: RemoteRoute[] }>(`${container}/routes`);
  if (!exposed) throw new Error(`${container} exposes no routes.`);
  return exposed.routes;
}

/** A release's routes, from its server build. Each version is a container of its own, so two never mix. */
export function routesOf({ name, version, folder }: Release): Promise<RemoteRoute[]> {
  const container = `${name}-${version}`;
  const routes = loaded.get(container) ?? load(container, folder);
  loaded.set(container, routes);
  // A failure may pass, as when a version's files are still being copied.
  routes.catch(() => loaded.delete(container));
  return routes;
}
