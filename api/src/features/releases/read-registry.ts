import { REGISTRY_KEY, type ReleaseRegistry, releaseRegistry } from '@nikhaar/contract';
import type { Store } from '../../platform/store/store';

/** Empty until a web server has started on this store. */
export async function readRegistry(store: Store): Promise<ReleaseRegistry> {
  const content = await store.get(REGISTRY_KEY);
  return releaseRegistry.parse(content ? JSON.parse(content.toString()) : {});
}

/** Each stored version, and the live shell's, as `[name, version]`. */
export function knownVersions({ shell, remotes }: ReleaseRegistry): [string, string][] {
  const stored = Object.entries(remotes).flatMap(([name, { versions }]) =>
    versions.map(({ version }): [string, string] => [name, version]),
  );
  return shell ? [...stored, ['shell', shell.version]] : stored;
}
