import type { ReleaseRegistry, RemoteRecord, ShellRecord } from '@nikhaar/contract';
import { type Build, readBuild } from './builds/build-folder';
import { libraryProblems, samePrefixes } from './builds/check-fit';
import { storeBuild, storedManifest } from './builds/stored-versions';
import type { Host } from './host';
import { changeRegistry } from './registry-file';
import { keepShellFiles } from './shell-files';
import type { Store } from './store';
import { addVersion, explain, goLive, inService, leaveToDeploys, recordIn, unstage } from './transitions';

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

/** The live version of a remote, if a command put it there. */
function releasedLive({ live, released }: RemoteRecord): string | undefined {
  return live && released.includes(live) ? live : undefined;
}

/** Why making a bundled build live would undo what a team has done. */
async function objectionTo(
  store: Store,
  registry: ReleaseRegistry,
  build: Build,
): Promise<string | undefined> {
  const remote = recordIn(registry, build.name);
  if (remote.canary) return `${remote.canary.version} is being tried as a canary.`;
  if (releasedLive(remote)) return `${remote.live} was made live by a command, and stays.`;
  if (remote.released.includes(build.version)) return 'A command has staged it, or taken it back.';
  for (const [name, other] of Object.entries(registry.remotes)) {
    const version = name !== build.name && releasedLive(other);
    const [clash] = version ? samePrefixes(build, await storedManifest(store, { name, version })) : [];
    if (clash) return clash;
  }
  return undefined;
}

async function adopt(
  store: Store,
  registry: ReleaseRegistry,
  shell: ShellRecord,
  build: Build,
  now: number,
): Promise<string[]> {
  const { name, version } = build;
  const remote = recordIn(registry, name);
  const warnings: string[] = [];
  remote.bundled = version;
  const unfit = await misfits(store, name, remote, shell, now);
  for (const [other, reason] of unfit) {
    warnings.push(`${name} ${other} was taken out of service. ${reason}`);
    unstage(remote, other, now);
    explain(remote, other, `Taken out of service by a deploy. ${reason}`);
  }
  if (remote.isRetired || remote.live === version) return warnings;

  await storeBuild(store, build);
  addVersion(remote, build, now);
  const objection = unfit.has(remote.live ?? '') ? undefined : await objectionTo(store, registry, build);
  if (objection) {
    const advice = `To serve it, run: nikhaar promote ${name} ${version}`;
    return [...warnings, `${name} ${version} came with this server, and is not live. ${objection} ${advice}`];
  }
  goLive(remote, version, now);
  leaveToDeploys(remote, version);
  return warnings;
}

/**
 * Records this shell as the live one, and stores each remote that came with it. Such a build goes live only where
 * no command has decided otherwise, so neither a deploy nor a restart undoes a release. Gives warnings for the log.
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
    await keepShellFiles(host, store, { version: shell.version, before: registry.shell?.version }, now);
    registry.shell = shell;
    const warnings: string[] = [];
    for (const build of builds) warnings.push(...(await adopt(store, registry, shell, build, now)));
    return warnings;
  });
}
