import type { Mount, NavigationLink, Remote } from '@nikhaar/contract';
import type { Build, Files } from './builds/build-folder';
import type { Manifest } from './builds/manifest';
import { folderOf, storedManifest, storedServerFiles, type VersionName } from './builds/stored-versions';
import type { Host } from './host';
import { createRenderer, type Renderer } from './rendering/renderer';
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
  links: NavigationLink[];
  labels?: Manifest['labels'];
  /** Runs its server build. Without one, the browser renders all its pages. */
  renderer?: Renderer;
  isPreview?: boolean;
  ticket?: string;
}

export type RunnableRelease = Release & { renderer: Renderer };

/** What the browser is told of a release. */
export function remoteOf({ name, version, mounts, links, base, entry, isPreview, ticket }: Release): Remote {
  return { name, version, mounts, links, entry: base + entry, isPreview, ticket };
}

function releaseOf(
  host: Host,
  { name, version, mounts, links, labels, entry, chunks }: Manifest & VersionName,
  fetchFiles: () => Promise<Files>,
): RunnableRelease {
  const renderer = createRenderer(host.rendererFile, `${name}/${version}`, fetchFiles);
  return {
    name,
    version,
    mounts,
    links,
    labels,
    entry,
    chunks,
    base: `/${folderOf({ name, version })}`,
    renderer,
  };
}

export async function storedRelease(host: Host, store: Store, stored: VersionName): Promise<RunnableRelease> {
  const manifest = await storedManifest(store, stored);
  return releaseOf(host, { ...manifest, ...stored }, () => storedServerFiles(store, stored));
}

export function builtRelease(host: Host, build: Build): RunnableRelease {
  return releaseOf(host, build, async () => build.files);
}
