import type { Call } from '@nikhaar/contract';
import type { Config } from '../../../platform/config/config';
import { notAllowed } from '../../../platform/http/refusals';
import type { UserRow } from '../user-row';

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
