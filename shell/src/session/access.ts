import type { Role, User } from '@nikhaar/contract';
import { paths } from '@nikhaar/shared-ui';
import type { Mount } from '../remotes/registry';

export const HOME_OF: Record<Role, string> = {
  customer: paths.profile,
  salon_owner: paths.dashboard,
  admin: paths.admin,
};

export function mayEnter({ roles }: Mount, user: User | null): boolean {
  return !roles || (user !== null && roles.includes(user.role));
}

/** Where the guard sends somebody who may not see `address`. */
export function detourFor(user: User | null, address: string): string {
  return user ? HOME_OF[user.role] : paths.auth({ redirect: address });
}

const STAND_IN_ORIGIN = 'https://site.invalid';

/** The `redirect` of the sign-in page, if it is a path of this site. It is parsed as a browser would parse it. */
export function sameSitePath(redirect: string | null): string | undefined {
  if (!redirect?.startsWith('/')) return undefined;
  try {
    const { origin, pathname, search, hash } = new URL(redirect, STAND_IN_ORIGIN);
    return origin === STAND_IN_ORIGIN && !pathname.startsWith('//') ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}
