import type { Role } from './call';
import type { NavigationLink } from './navigation';

interface Notice {
  title: string;
  text: string;
}

/** A part of the site's addresses that one remote owns. */
export interface Mount {
  /** Covers itself and everything below it. `/` covers only the home page. */
  prefix: string;
  /** Who may enter. Without roles the pages are public, and are rendered on the server. */
  roles?: Role[];
  frame?: 'dashboard';
  /** Shown to somebody whom the guard turns away. */
  notices?: { signedOut: Notice; wrongRole: Notice };
  /** The remote that had these addresses. It gives way for whoever is served this one. */
  takenFrom?: string;
}

/** Opens a preview when given its token, and otherwise leaves it. */
export const PREVIEW_PATH = '/_preview';
/** Where a page says that its visitor opened a watched remote, or met an error in it. */
export const SIGHTING_PATH = '/remotes/seen';
/** Answers with the visitor's `Registry`. */
export const SERVED_REMOTES_PATH = '/remotes/served.json';

/** The version of a remote that this visitor gets. */
export interface Remote {
  name: string;
  version: string;
  /** The address of its federation entry. */
  entry: string;
  mounts: Mount[];
  links: NavigationLink[];
  isPreview?: boolean;
  /** While a release is watched, the proof that the server gave this version to this visitor. */
  ticket?: string;
}

export type Registry = readonly Remote[];

export interface Owner<Holder = Remote> {
  remote: Holder;
  mount: Mount;
}

/** The router ignores case and percent-encoding, so the guard must too. */
function comparable(pathname: string): string {
  try {
    return decodeURIComponent(pathname).toLowerCase();
  } catch {
    return pathname.toLowerCase();
  }
}

export function covers(prefix: string, path: string): boolean {
  return path === prefix || path.startsWith(`${prefix}/`);
}

/** The remote with the longest prefix that covers a path. */
export function ownerOf<Holder extends { mounts: Mount[] }>(
  registry: readonly Holder[],
  pathname: string,
): Owner<Holder> | undefined {
  const path = comparable(pathname);
  return registry
    .flatMap((remote) => remote.mounts.map((mount) => ({ remote, mount })))
    .filter(({ mount: { prefix } }) => covers(prefix, path))
    .sort((a, b) => b.mount.prefix.length - a.mount.prefix.length)[0];
}
