import { REGISTRY_KEY } from '@nikhaar/contract';
import { removeVersion, type VersionName } from './builds/stored-versions';
import { withLock } from './lock';
import { readRegistry, writeRegistry } from './registry-file';
import { unneededShells } from './shell-files';
import { inBatches, type Store } from './store';
import { dropUnneeded, type Keep } from './transitions';

/** Every version that has a file in the store, including what an interrupted release or prune left. */
async function versionsWithFiles(store: Store): Promise<VersionName[]> {
  const found = new Map<string, VersionName>();
  for (const key of await store.list('remotes/')) {
    const [folder, name, version] = /^remotes\/(mfe-[^/]+)\/([^/]+)\//.exec(key) ?? [];
    if (folder && name && version) found.set(folder, { name, version });
  }
  return [...found.values()];
}

/** Removes the versions that nobody needs, and says which. */
export function prune(store: Store, keep: Keep & { dryRun?: boolean }, now: number): Promise<VersionName[]> {
  return withLock(store, async (confirm) => {
    // Without a registry every version would look unneeded.
    if (!(await store.get(REGISTRY_KEY))) return [];
    const registry = await readRegistry(store);
    for (const remote of Object.values(registry.remotes)) dropUnneeded(remote, keep, now);
    const unneeded = (await versionsWithFiles(store)).filter(
      ({ name, version }) => !registry.remotes[name]?.versions.some((kept) => kept.version === version),
    );
    const shells = await unneededShells(store, keep.days, now);
    const all = [...unneeded, ...shells.versions.map((version) => ({ name: 'shell', version }))];
    if (keep.dryRun || all.length === 0) return all;

    // The registry goes first, so it never names a version whose files are gone.
    confirm();
    await writeRegistry(store, registry);
    for (const stored of unneeded) {
      confirm();
      await removeVersion(store, stored);
    }
    confirm();
    await inBatches(shells.keys, (key) => store.remove(key));
    return all;
  });
}
