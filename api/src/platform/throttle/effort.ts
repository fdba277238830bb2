import { LRUCache } from 'lru-cache';
import { perDatabase } from '../db/per-database';
import type { Scope } from '../http/handle';
import { tooOften } from '../http/refusals';
import { networkOf } from './network';

/** Counts work that is about to be done, in units of about a millisecond of CPU, or throws a 429. */
export type Meter = (units: number) => void;

/** So one address gets at most a quarter of a process, after a burst of fifteen seconds. */
const UNITS_A_SECOND = 250;
const MOST_SAVED = 15_000;

/** A refused caller is told to come back when there is enough for an ordinary search. */
const ENOUGH = 500;

interface Balance {
  units: number;
  at: number;
}

/** In memory, since it is this process's time that is shared out, and a row written for each search would cost more. */
const balancesOf = perDatabase(() => new LRUCache<string, Balance>({ max: 50_000 }));

function balanceOf({ db, now }: Scope, payer: string): Balance {
  const balance = balancesOf(db).get(payer) ?? { units: MOST_SAVED, at: now };
  if (now > balance.at) {
    balance.units = Math.min(MOST_SAVED, balance.units + ((now - balance.at) / 1000) * UNITS_A_SECOND);
    balance.at = now;
  }
  balancesOf(db).set(payer, balance);
  return balance;
}

/**
 * Charges a public call's work to the caller's address. When that has run low, somebody who is signed in pays from
 * a balance of their own, so a flood from behind a mobile network's address does not stop its customers from booking.
 */
export async function meterFor(scope: Scope): Promise<Meter> {
  if (!scope.config.rateLimits) return () => {};
  const ofAddress = balanceOf(scope, networkOf(scope.ctx.ip));
  const user = ofAddress.units < ENOUGH ? await scope.viewer() : null;
  const balance = user ? balanceOf(scope, `user ${user.id}`) : ofAddress;

  return (units) => {
    if (balance.units <= 0) {
      const waitMs = ((ENOUGH - balance.units) / UNITS_A_SECOND) * 1000;
      throw tooOften(
        'too_often',
        'Too many searches from your network. Please try again in a few seconds.',
        waitMs,
      );
    }
    balance.units -= units;
  };
}
