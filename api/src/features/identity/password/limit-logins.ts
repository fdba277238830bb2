// Tries are counted by the name typed and never by the account found, so a 429 tells nothing about either.
import { DAY_MS } from '@nikhaar/contract';
import { keyOf } from '../../../platform/db/key';
import { addressQuota } from '../../../platform/throttle/limits';
import { networkOf } from '../../../platform/throttle/network';
import { idOf, limitGuesses, type Quota, type ThrottleScope } from '../../../platform/throttle/throttle';
import type { UserRow } from '../user-row';

const FAMILIAR_DAYS = 30;

function fromHere({ ctx }: ThrottleScope, name: string): Quota {
  return { key: ['wrongLogin', networkOf(ctx.ip), name], most: 8, minutes: 15 };
}

/** More than one address can use up, so a lone stranger locks out only themselves. */
function fromAnywhere(name: string): Quota {
  return { key: ['wrongLoginOfName', name], most: 50, minutes: 60 };
}

function familiarId({ ctx }: ThrottleScope, name: string): string {
  return idOf({ key: ['familiar', networkOf(ctx.ip), name] });
}

/** Guesses from elsewhere do not lock a user out of an address at which they have shown who they are. */
async function markFamiliar(scope: ThrottleScope, name: string): Promise<void> {
  const row = { id: familiarId(scope, name), tries: 0, expires_at: scope.now + FAMILIAR_DAYS * DAY_MS };
  await scope.db('throttles').insert(row).onConflict('id').merge(['expires_at']);
}

export async function limitLogins(
  scope: ThrottleScope,
  typedName: string,
  logIn: () => Promise<UserRow>,
): Promise<UserRow> {
  const { db, config, now } = scope;
  if (!config.rateLimits) return logIn();

  const name = keyOf(typedName);
  const quotas = [addressQuota(scope, 'wrongLogin'), fromHere(scope, name)];
  const familiar = db('throttles').where('id', familiarId(scope, name)).where('expires_at', '>', now);
  if (!(await familiar.first())) quotas.push(fromAnywhere(name));

  const user = await limitGuesses(scope, { quotas, miss: ({ code }) => code === 'wrong_credentials' }, logIn);
  await markFamiliar(scope, name);
  return user;
}

/** After a password reset the user can log in from here at once, whatever was tried before. */
export async function unlockLogins(scope: ThrottleScope, user: UserRow): Promise<void> {
  if (!scope.config.rateLimits) return;
  for (const name of [user.username_key, user.email ?? user.username_key]) {
    await scope
      .db('throttles')
      .delete()
      .where('id', idOf(fromHere(scope, name)));
    await markFamiliar(scope, name);
  }
}
