import type { RemoteRecord, ShellRecord } from '@nikhaar/contract';
import { type Build, readBuild } from './builds/build-folder';
import { libraryProblems } from './builds/check-fit';
import { storeBuild, storedManifest } from './builds/stored-versions';
import type { Host } from './host';
import { changeRegistry } from './registry-file';
import type { Store } from './store';
import { addVersion, goLive, inService, recordIn, unstage } from './transitions';

/** The versions in service that this shell cannot run, each with the reason. */
async function misfits(
  store: Store,
  name: string,
  remote: RemoteRecord,
  shell: ShellRecord,
  now: number,
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (const version of inService(remote, now)) {
    const problems = libraryProblems(await storedManifest(store, { name, version }), shell);
    if (problems.length > 0) found.set(version, problems.join(' '));
  }
  return found;
}

function isNews(remote: RemoteRecord, { version }: Build): boolean {
  return !remote.live || (version !== remote.bundled && !remote.released.includes(version));
}

/**
 * Records this shell as the live one, and makes live each remote that came with it and is new. A restart with
 * the same builds changes nothing, so it keeps releases and rollbacks. Gives warnings for the log.
 */
export async function adoptBuilds(
  host: Host,
  store: Store,
  folders: readonly string[],
  now: number,
): Promise<string[]> {
  const [shell, builds] = await Promise.all([
    host.describe(),
    Promise.all(folders.map((folder) => readBuild(folder))),
  ]);
  return changeRegistry(store, async (registry) => {
    const warnings: string[] = [];
    registry.shell = shell;
    for (const build of builds) {
      const remote = recordIn(registry, build.name);
      const unfit = await misfits(store, build.name, remote, shell, now);
      for (const [version, reason] of unfit) {
        warnings.push(`${build.name} ${version} was taken out of service. ${reason}`);
        unstage(remote, version, now);
      }
      if (isNews(remote, build) || unfit.has(remote.live ?? '')) {
        await storeBuild(store, build);
        addVersion(remote, build.version, now);
        goLive(remote, build.version, now);
      }
      remote.bundled = build.version;
    }
    return warnings;
  });
}
