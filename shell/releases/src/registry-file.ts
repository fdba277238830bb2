import { REGISTRY_KEY, type ReleaseRegistry, releaseRegistry } from '@nikhaar/contract';
import { withLock } from './lock';
import { ReleaseError, type Store } from './store';

export async function readRegistry(store: Store): Promise<ReleaseRegistry> {
  const content = await store.get(REGISTRY_KEY);
  try {
    return releaseRegistry.parse(content ? JSON.parse(content.toString()) : {});
  } catch (cause) {
    const advice = 'Restore it, or remove it and start a server to return to the bundled remotes.';
    throw new ReleaseError(`${REGISTRY_KEY} is damaged. ${advice}`, { cause });
  }
}

/** Only for the holder of the lock. */
export function writeRegistry(store: Store, registry: ReleaseRegistry): Promise<void> {
  return store.put(REGISTRY_KEY, JSON.stringify(registry, null, 2));
}

/** Lets `change` edit the newest registry, and stores the result in one write. If it throws, nothing is written. */
export function changeRegistry<Result>(
  store: Store,
  change: (registry: ReleaseRegistry) => Promise<Result> | Result,
): Promise<Result> {
  return withLock(store, async (confirm) => {
    const registry = await readRegistry(store);
    const result = await change(registry);
    confirm();
    await writeRegistry(store, registry);
    return result;
  });
}
