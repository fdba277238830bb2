import { ApiError, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { hashOf } from '../hash';
import type { Scope } from '../http/handle';
import { tooOften } from '../http/refusals';

/** So many tries in a window, which opens with the first of them. */
export interface Quota {
  /** What is counted, and for whom. Only its hash is stored. */
  key: readonly (string | number)[];
  most: number;
  minutes: number;
}

export type ThrottleScope = Pick<Scope, 'db' | 'config' | 'ctx' | 'now'>;

export function idOf({ key }: Pick<Quota, 'key'>): string {
  return hashOf(JSON.stringify(key));
}

function refusal(waitMs: number): ApiError {
  const minutes = Math.ceil(waitMs / MINUTE_MS);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  return tooOften('too_often', `Too many attempts. Please try again in ${wait}.`, waitMs);
}

/** One statement checks and counts, so requests that come at once, to any process, cannot pass the limit. */
async function take(db: Knex, quota: Quota, now: number): Promise<void> {
  const id = idOf(quota);
  const closesAt = now + quota.minutes * MINUTE_MS;
  for (;;) {
    const row = await db('throttles')
      .where({ id })
      .first<{ tries: number; expires_at: number } | undefined>();
    if (!row) await db('throttles').insert({ id, tries: 0, expires_at: 0 }).onConflict('id').ignore();
    else if (row.expires_at > now && row.tries >= quota.most) throw refusal(row.expires_at - now);

    const counted = await db('throttles')
      .where({ id })
      .whereRaw('(tries < ? or expires_at <= ?)', [quota.most, now])
      // MySQL assigns from left to right, so `tries` must come first.
      .update({
        tries: db.raw('case when expires_at <= ? then 1 else tries + 1 end', [now]),
        expires_at: db.raw('case when expires_at <= ? then ? else expires_at end', [now, closesAt]),
      });
    if (counted) return;
  }
}

async function giveBack(db: Knex, quotas: readonly Quota[]): Promise<void> {
  for (const quota of quotas) {
    await db('throttles').where('id', idOf(quota)).where('tries', '>', 0).decrement('tries');
  }
}

/** Counts a try against every quota, or throws a 429 and counts it against none. Call it outside a transaction. */
export async function spend({ db, config, now }: ThrottleScope, quotas: readonly Quota[]): Promise<void> {
  if (!config.rateLimits) return;
  for (const [index, quota] of quotas.entries()) {
    await take(db, quota, now).catch(async (error: unknown) => {
      await giveBack(db, quotas.slice(0, index));
      throw error;
    });
  }
}

/**
 * Runs a guess, which counts only if it ends in a `miss`. It is counted beforehand and given
 * back afterwards, since otherwise a thousand guesses sent at once would all be let in.
 */
export async function limitGuesses<Result>(
  scope: ThrottleScope,
  { quotas, miss }: { quotas: readonly Quota[]; miss: (refusal: ApiError) => boolean },
  guess: () => Promise<Result>,
): Promise<Result> {
  if (!scope.config.rateLimits) return guess();
  await spend(scope, quotas);
  let missed = false;
  try {
    return await guess();
  } catch (error) {
    missed = error instanceof ApiError && miss(error);
    throw error;
  } finally {
    if (!missed) await giveBack(scope.db, quotas);
  }
}
