// The limits on an address are generous, since a mobile network puts thousands of people behind one.

import type { ApiError } from '@nikhaar/contract';
import type { Viewer } from '../http/handle';
import { networkOf } from './network';
import { limitGuesses, type Quota, spend, type ThrottleScope } from './throttle';

const HOURLY_FROM_ADDRESS = {
  register: 1000,
  google: 1000,
  contact: 100,
  pageError: 1000,
  reset: 200,
  phoneCode: 100,
  wrongLogin: 1000,
  wrongLink: 200,
  wrongCode: 500,
};

type Action = keyof typeof HOURLY_FROM_ADDRESS;
export type UserScope = ThrottleScope & { user: Viewer };

export function addressQuota({ ctx }: ThrottleScope, action: Action): Quota {
  return { key: [action, networkOf(ctx.ip)], most: HOURLY_FROM_ADDRESS[action], minutes: 60 };
}

export function limitByAddress(scope: ThrottleScope, action: Action): Promise<void> {
  return spend(scope, [addressQuota(scope, action)]);
}

/** Counted by the address typed, so that the answer is the same whether or not it has an account. */
export function limitResetRequests(scope: ThrottleScope, email: string): Promise<void> {
  const own = { key: ['reset', networkOf(scope.ctx.ip), email], most: 5, minutes: 60 };
  return spend(scope, [addressQuota(scope, 'reset'), own]);
}

export function limitLinkGuesses<Result>(
  scope: ThrottleScope,
  guess: () => Promise<Result>,
): Promise<Result> {
  const quotas = [addressQuota(scope, 'wrongLink')];
  return limitGuesses(scope, { quotas, miss: ({ code }) => code === 'dead_link' }, guess);
}

/** Gift card and referral codes. */
export function limitCodeGuesses<Result>(scope: UserScope, guess: () => Promise<Result>): Promise<Result> {
  const own = { key: ['wrongCodeOfUser', scope.user.id], most: 10, minutes: 15 };
  const miss = ({ status }: ApiError): boolean => status === 404;
  return limitGuesses(scope, { quotas: [own, addressQuota(scope, 'wrongCode')], miss }, guess);
}

/** Apart from the login's count, so that only somebody who holds the user's session can use it up. */
export function limitPasswordChecks(scope: UserScope, check: () => Promise<void>): Promise<void> {
  const own = { key: ['wrongPasswordOfUser', scope.user.id], most: 8, minutes: 15 };
  return limitGuesses(scope, { quotas: [own, addressQuota(scope, 'wrongLogin')], miss: () => true }, check);
}
