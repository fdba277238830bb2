import type { ApiError } from '@nikhaar/contract';
import type { UserScope } from '../../../platform/throttle/limits';
import { limitGuesses, type Quota } from '../../../platform/throttle/throttle';

/** Six digits are safe only while guesses are few, so this holds even when the other limits are off. */
export function limitSecondFactorGuesses(scope: UserScope, guess: () => Promise<void>): Promise<void> {
  const { id, second_factor_at } = scope.user;
  const within = (minutes: number, most: number): Quota => ({
    key: ['wrongSecondFactor', id, second_factor_at ?? 0, minutes],
    most,
    minutes,
  });
  const miss = ({ code }: ApiError): boolean => code === 'wrong_code';
  const always = { ...scope, config: { ...scope.config, rateLimits: true } };
  return limitGuesses(always, { quotas: [within(15, 5), within(24 * 60, 30)], miss }, guess);
}
