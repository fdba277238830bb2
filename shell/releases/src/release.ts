import type { Mount, Remote } from '@nikhaar/contract';
import type { Build } from './builds/build-folder';
import { type RemoteRoute, routesFrom } from './builds/server-build';
import { folderOf, storedManifest, storedServerFiles, type VersionName } from './builds/stored-versions';
import type { Store } from './store';

/** Where a browser finds the scripts of the shell, or of one version of a remote. */
export interface Scripts {
  version: string;
  /** What goes in front of a file's name to make its address. */
  base: string;
  entry: string;
  /** The files behind each named chunk. */
  chunks: Record<string, string[]>;
}

/** One version of a remote, ready to serve. */
export interface Release extends Scripts {
  name: string;
  mounts: Mount[];
  /** Runs its server build. Without one, the browser renders all its pages. */
  routes?: () => Promise<RemoteRoute[]>;
  isPreview?: boolean;
}

export type RunnableRelease = Release & Required<Pick<Release, 'routes'>>;

/** What the browser is told of a release. */
export function remoteOf({ name, version, mounts, base, entry, isPreview }: Release): Remote {
  return { name, version, mounts, entry: base + entry, isPreview };
}

export async function storedRelease(store: Store, stored: VersionName): Promise<RunnableRelease> {
  const { name, version } = stored;
  const { mounts, entry, chunks } = await storedManifest(store, stored);
  const routes = routesFrom(`${name}/${version}`, () => storedServerFiles(store, { name, version }));
  return { name, version, mounts, entry, chunks, base: `/${folderOf(stored)}`, routes };
}

export function builtRelease({ name, version, mounts, entry, chunks, files }: Build): RunnableRelease {
  const routes = routesFrom(`${name}/${version}`, async () => files);
  return { name, version, mounts, entry, chunks, base: `/${folderOf({ name, version })}`, routes };
}
