import type { Role } from './call';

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
}

/** Opens a preview when given its token, and otherwise leaves it. */
export const PREVIEW_PATH = '/_preview';

/** The version of a remote that this visitor gets. */
export interface Remote {
  name: string;
  version: string;
  /** The address of its federation entry. */
  entry: string;
  mounts: Mount[];
  isPreview?: boolean;
}

export type Registry = readonly Remote[];

export interface Owner {
  remote: Remote;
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
export function ownerOf(registry: Registry, pathname: string): Owner | undefined {
  const path = comparable(pathname);
  return registry
    .flatMap((remote) => remote.mounts.map((mount) => ({ remote, mount })))
    .filter(({ mount: { prefix } }) => covers(prefix, path))
    .sort((a, b) => b.mount.prefix.length - a.mount.prefix.length)[0];
}
