import { type Mount, paths, type Role, type User } from '@nikhaar/contract';

export const HOME_OF: Record<Role, string> = {
  customer: paths.profile,
  salon_owner: paths.dashboard,
  admin: paths.admin,
};

/** Where somebody goes after signing in. */
export function firstPageOf({ role, stylist }: User): string {
  return stylist && !stylist.also_runs_salon ? paths.myDay() : HOME_OF[role];
}

export function mayEnter({ roles }: Mount, user: User | null): boolean {
  return !roles || (user !== null && roles.includes(user.role));
}

/** The referral code in an address that accepts an invitation. */
export function inviteIn(address: string | null | undefined): string | null {
  const [path, query] = address?.split('?') ?? [];
  return path === paths.myReferrals ? new URLSearchParams(query).get('invite') : null;
}

/** What somebody may set out to do with the wrong kind of account, and the kind that it takes. */
export const ERRAND_ROLES = { salon: 'salon_owner', desk: 'salon_owner', referral: 'customer' } as const;
export type Errand = keyof typeof ERRAND_ROLES;

export function errandAt(address: string | undefined): Errand | undefined {
  if (address?.startsWith(paths.joinDesk(''))) return 'desk';
  if (address?.startsWith(paths.newSalon)) return 'salon';
  return inviteIn(address) ? 'referral' : undefined;
}

/** Where the guard sends somebody who may not see `address`. The sign-in page explains an errand that cannot be run. */
export function detourFor(user: User | null, address: string): string {
  if (!user) return paths.auth({ redirect: address });
  const errand = errandAt(address);
  if (!errand) return HOME_OF[user.role];
  return paths.auth({ role: errand === 'referral' ? undefined : 'salon_owner', redirect: address });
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
