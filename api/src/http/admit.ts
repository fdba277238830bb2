import type { Call, Role } from '@nikhaar/contract';
import type { Config } from '../config';
import type { UserRow } from '../db/models/user';
import { notAllowed, signedOut } from './refusals';

const ROLE_NAMES: Record<Role, string> = {
  customer: 'customers',
  salon_owner: 'salon owners',
  admin: 'admins',
};
const OWN_ACCOUNT = /^\/api\/user(\/|$)/;

export function needsSecondFactor(config: Config, user: UserRow): boolean {
  return config.adminsNeedSecondFactor && user.role === 'admin';
}

export function lacksSecondFactor(config: Config, user: UserRow): boolean {
  return needsSecondFactor(config, user) && user.totp_key === null;
}

/** Who a call is made as. Somebody who lacks a second factor that they need has only their own account. */
export function actingUser({ access, path }: Call, config: Config, user: UserRow | null): UserRow | null {
  if (!user || !lacksSecondFactor(config, user) || OWN_ACCOUNT.test(path)) return user;
  if (access === 'public') return null;
  throw notAllowed('Turn on two-step verification in your settings first', 'second_factor_required');
}

export async function admit(
  { access, wrongRole }: Call,
  viewer: () => Promise<UserRow | null>,
): Promise<UserRow | undefined> {
  if (access === 'public') return undefined;
  const user = await viewer();
  if (!user) throw signedOut();
  if (access.includes(user.role)) return user;
  throw notAllowed(wrongRole ?? `Only ${access.map((role) => ROLE_NAMES[role]).join(' and ')} can do this`);
}
