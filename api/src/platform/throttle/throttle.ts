import { setTimeout } from 'node:timers/promises';
import { ApiError, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { hashOf } from '../hash';
import type { Scope } from '../http/handle';
import { phrase, tooOften } from '../http/refusals';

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

/** How long the checking of a guess may take. After that it is taken for wrong, as when its process has died. */
const SETTLES_IN_MS = 10_000;
const LOOK_AGAIN_MS = 50;

interface Count {
  tries: number;
  expires_at: number;
  /** How many of the tries are guesses that are still being checked, and by when the last of them will be. */
  unsettled: number;
  settled_by: number | null;
}

function refusal(waitMs: number): ApiError {
  const minutes = Math.ceil(waitMs / MINUTE_MS);
  const hours = Math.ceil(minutes / 60);
  const message =
    minutes > 90
      ? phrase('Too many attempts. Please try again in {hours} hours.', { hours })
      : phrase(
          'Too many attempts. Please try again in {minutes, plural, one {a minute} other {# minutes}}.',
          { minutes },
        );
  return tooOften('too_often', message, waitMs);
}

/** One statement checks and counts, so requests that come at once, to any process, cannot pass the limit. */
async function count(db: Knex, quota: Quota, now: number, isGuess: boolean): Promise<number> {
  const anewOr = (anew: number, otherwise: string): Knex.Raw =>
    db.raw(`case when expires_at <= ? then ? else ${otherwise} end`, [now, anew]);
  return (
    db('throttles')
      .where({ id: idOf(quota) })
      .whereRaw('(tries < ? or expires_at <= ?)', [quota.most, now])
      // MySQL assigns from left to right, so `expires_at` must come last.
      .update({
        ...(isGuess && { unsettled: anewOr(1, 'unsettled + 1'), settled_by: now + SETTLES_IN_MS }),
        tries: anewOr(1, 'tries + 1'),
        expires_at: anewOr(now + quota.minutes * MINUTE_MS, 'expires_at'),
      })
  );
}

/** A quota that is full only because of guesses that may yet prove right is waited for. */
async function take(db: Knex, quota: Quota, start: number, isGuess: boolean): Promise<void> {
  const id = idOf(quota);
  for (let waited = 0; ; ) {
    const row = await db('throttles').where({ id }).first<Count | undefined>();
    if (!row) await db('throttles').insert({ id, tries: 0, expires_at: 0 }).onConflict('id').ignore();
    if (!row || row.expires_at <= start || row.tries < quota.most) {
      if (await count(db, quota, start, isGuess)) return;
      continue;
    }
    if (row.unsettled === 0 || (row.settled_by ?? 0) <= start + waited) throw refusal(row.expires_at - start);
    if (waited >= SETTLES_IN_MS) throw refusal(SETTLES_IN_MS);
    await setTimeout(LOOK_AGAIN_MS);
    waited += LOOK_AGAIN_MS;
  }
}

/** Takes one off each of the named figures of every quota. */
async function reduce(db: Knex, quotas: readonly Quota[], figures: ('tries' | 'unsettled')[]): Promise<void> {
  const less = figures.map((name) => [name, db.raw(`case when ${name} > 0 then ${name} - 1 else 0 end`)]);
  for (const quota of quotas) await db('throttles').where('id', idOf(quota)).update(Object.fromEntries(less));
}

async function takeAll(
  { db, now }: ThrottleScope,
  quotas: readonly Quota[],
  isGuess: boolean,
): Promise<void> {
  for (const [index, quota] of quotas.entries()) {
    await take(db, quota, now, isGuess).catch(async (error: unknown) => {
      await reduce(db, quotas.slice(0, index), isGuess ? ['tries', 'unsettled'] : ['tries']);
      throw error;
    });
  }
}

/** Counts a try against every quota, or throws a 429 and counts it against none. Call it outside a transaction. */
export async function spend(scope: ThrottleScope, quotas: readonly Quota[]): Promise<void> {
  if (scope.config.rateLimits) await takeAll(scope, quotas, false);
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
  await takeAll(scope, quotas, true);
  let missed = false;
  try {
    return await guess();
  } catch (error) {
    missed = error instanceof ApiError && miss(error);
    throw error;
  } finally {
    await reduce(scope.db, quotas, missed ? ['unsettled'] : ['tries', 'unsettled']);
  }
}
