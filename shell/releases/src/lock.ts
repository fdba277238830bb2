import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { ReleaseError, type Store } from './store';

const CLAIMS = 'remotes/locks/';
/** A claim that is not renewed for this long belongs to a process that has died. */
const LEASE_MS = 20_000;
const RENEW_MS = 3000;
const WAIT_MS = 90_000;

async function hasRival(store: Store, own?: string): Promise<boolean> {
  for (const key of await store.list(CLAIMS)) {
    if (key === own) continue;
    const renewedAt = Number((await store.get(key))?.toString());
    if (Date.now() - renewedAt < LEASE_MS) return true;
    await store.remove(key);
  }
  return false;
}

/** Each claims first and looks second, so of two that overlap at least one sees the other and steps back. */
async function claim(store: Store): Promise<{ key: string; at: number }> {
  for (const end = Date.now() + WAIT_MS; Date.now() < end; await setTimeout(randomInt(20, 200))) {
    if (await hasRival(store)) continue;
    const own = { key: CLAIMS + randomUUID(), at: Date.now() };
    await store.put(own.key, String(own.at));
    if (!(await hasRival(store, own.key))) return own;
    await store.remove(own.key);
  }
  throw new ReleaseError(`Other releases have held the registry for ${WAIT_MS / 1000} seconds. Try again.`);
}

/**
 * Lets one process at a time change what is under `remotes/`, on whichever machine it runs. The lock lives in
 * the store, since a web server has no database. `work` calls `confirm` just before a write that others rely on.
 */
export async function withLock<Result>(
  store: Store,
  work: (confirm: () => void) => Promise<Result>,
): Promise<Result> {
  const own = await claim(store);
  // Half the lease is left for the write itself, and for clocks that differ.
  const isHeld = (): boolean => Date.now() - own.at < LEASE_MS / 2;

  async function renew(): Promise<void> {
    if (!isHeld()) return;
    const at = Date.now();
    await store.put(own.key, String(at));
    own.at = at;
  }
  let renewing = Promise.resolve();
  const timer = setInterval(() => {
    // A failed renewal shows in `confirm`.
    renewing = renewing.then(renew).catch(() => {});
  }, RENEW_MS);

  try {
    return await work(() => {
      if (!isHeld()) throw new ReleaseError('The lock on the registry lapsed while waiting. Try again.');
    });
  } finally {
    clearInterval(timer);
    await renewing;
    // A claim that stays behind runs out, and must not turn finished work into a failure.
    await store.remove(own.key).catch(() => {});
  }
}
