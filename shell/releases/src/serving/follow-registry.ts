import { setTimeout } from 'node:timers/promises';
import { REGISTRY_KEY, type ReleaseRegistry } from '@nikhaar/contract';
import { folderOf } from '../builds/stored-versions';
import type { Host } from '../host';
import { readRegistry } from '../registry-file';
import { type Release, storedRelease } from '../release';
import type { Store } from '../store';
import { inService } from '../transitions';

/** A request that finds the copy this old has it read again, and from twice this age waits for that. */
const FRESH_MS = 1000;
/** How long a slow store may hold up requests that have an older copy to go on. */
const PATIENCE_MS = 1000;

/** The registry at one moment, and the versions in service by their folder. */
export interface Snapshot {
  registry: ReleaseRegistry;
  releases: ReadonlyMap<string, Release>;
}

export interface Snapshots {
  recent: () => Promise<Snapshot>;
  /** Asks the store now, for a version or link that another server may have heard of first. */
  newest: () => Promise<Snapshot>;
}

/** Carries over the versions that stay in service, and ends the processes of the others. */
async function snapshotOf(host: Host, store: Store, last: Snapshot | undefined): Promise<Snapshot> {
  const registry = await readRegistry(store);
  if (!registry.shell) throw new Error(`${REGISTRY_KEY} is gone from the store.`);
  const wanted = Object.entries(registry.remotes).flatMap(([name, remote]) =>
    inService(remote, Date.now()).map((version) => ({ name, version })),
  );
  const releases = await Promise.all(
    wanted.map((stored) => last?.releases.get(folderOf(stored)) ?? storedRelease(host, store, stored)),
  );
  for (const old of last?.releases.values() ?? []) if (!releases.includes(old)) old.renderer?.close();
  return { registry, releases: new Map(releases.map((release) => [folderOf(release), release])) };
}

/** Follows the registry, and keeps the last good copy while the store is away or the file is damaged. */
export function followRegistry(host: Host, store: Store, onError: (error: unknown) => void): Snapshots {
  let last: Snapshot | undefined;
  let readAt = Number.NEGATIVE_INFINITY;
  let reading: Promise<unknown> | undefined;

  function read(): Promise<unknown> {
    if (reading) return reading;
    const done = snapshotOf(host, store, last)
      .then((snapshot) => {
        last = snapshot;
      }, onError)
      .finally(() => {
        readAt = performance.now();
        reading = undefined;
      });
    reading = last ? Promise.race([done, setTimeout(PATIENCE_MS, null, { ref: false })]) : done;
    return reading;
  }

  async function afterReading(): Promise<Snapshot> {
    await read();
    if (!last) throw Object.assign(new Error('The registry cannot be read.'), { status: 503 });
    return last;
  }

  return {
    async recent(): Promise<Snapshot> {
      const age = performance.now() - readAt;
      if (!last || age > 2 * FRESH_MS) return afterReading();
      if (age > FRESH_MS) read();
      return last;
    },
    async newest(): Promise<Snapshot> {
      // A read that is under way may have begun before the change.
      await reading;
      return afterReading();
    },
  };
}
