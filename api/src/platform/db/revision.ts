// Every write to a salon gives it a new revision, and `recent_writes` tells what the last few changed, newest first.
// Each adds the revision that it replaced, and before that the minutes whose holds it changed, as in `100-160;4711;`.
// One that changes more than holds empties the list, so a reader who does not find their revision reads everything.
import { randomInt } from 'node:crypto';
import { MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';

const KEPT_CHARACTERS = 500;

/** What free times are made from. Looking at each statement means that no writer has to remember to say so. */
const WRITES_SETUP = /^(?!select\b).*\b(salons|services|staff|rooms|time_off|salon_exceptions)\b/is;
const WRITES_HOLDS = /^(?!select\b).*\bholds\b/is;

export interface Period {
  starts_at: number;
  ends_at: number;
}

const heldTimes = new WeakMap<Knex, Period[]>();

/** For holds that this transaction adds or removes. */
export function noteHeldTimes(trx: Knex, holds: readonly Period[]): void {
  heldTimes.get(trx)?.push(...holds);
}

function prepended(trx: Knex, entry: Knex.Raw | string): Knex.Raw {
  return trx.raw(`substr(concat(?, ';', recent_writes), 1, ${KEPT_CHARACTERS})`, [entry]);
}

/**
 * Takes the salon's lock by giving it a new revision, and returns what must run once the work is done.
 * A revision is random, so that a restored backup cannot lead to one being used again.
 */
export async function reviseSalon(trx: Knex.Transaction, id: number): Promise<() => Promise<void>> {
  const salon = (): Knex.QueryBuilder => trx('salons').where({ id });
  // MySQL assigns from left to right, so the old revision has to be read first.
  await salon().update({
    recent_writes: prepended(trx, trx.raw('revision')),
    revision: randomInt(1, 2 ** 48),
  });

  const held: Period[] = [];
  const wrote = { setup: false, holds: false };
  heldTimes.set(trx, held);
  trx.client.on('query', ({ sql }: { sql: string }) => {
    wrote.setup ||= WRITES_SETUP.test(sql);
    wrote.holds ||= WRITES_HOLDS.test(sql);
  });

  return async () => {
    if (wrote.setup || (wrote.holds && held.length === 0))
      return void (await salon().update({ recent_writes: '' }));
    if (held.length === 0) return;
    const from = held.reduce((first, { starts_at }) => Math.min(first, starts_at), Infinity);
    const until = held.reduce((last, { ends_at }) => Math.max(last, ends_at), 0);
    const minutes = `${Math.floor(from / MINUTE_MS)}-${Math.ceil(until / MINUTE_MS)}`;
    await salon().update({ recent_writes: prepended(trx, minutes) });
  };
}

/** The periods whose holds have changed since a revision. Undefined when anything may have. */
export function heldTimesSince(revision: number, recentWrites: string): Period[] | undefined {
  // The last entry is empty, or has been cut short.
  const entries = recentWrites.split(';').slice(0, -1);
  const at = entries.indexOf(String(revision));
  if (at < 0) return undefined;
  return entries.slice(0, at).flatMap((entry) => {
    const [from, until] = entry.split('-').map(Number);
    return from && until ? { starts_at: from * MINUTE_MS, ends_at: until * MINUTE_MS } : [];
  });
}
